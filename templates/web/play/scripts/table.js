// A seat's page: taps go to the server, and screens come back. No rule of any game is known here.

import { listen, outOfReach, request } from "../../scripts/connection.js";
import { morph } from "../../scripts/morph.js";
import { closeTip, enlarge, markExplained, pick, pickedMoves, showHint } from "./choosing.js";
import { hurry, parsed, play, show } from "./screen.js";

// A second touch this soon and this near is the same tap, though another button may be there by then.
const BOUNCE_MS = 350;
const BOUNCE_PIXELS = 24;
const NOTICE_MS = 5000;

const panel = document.getElementById("panel");
const address = (page, fields = {}) => `${page}?${new URLSearchParams({ table: play().dataset.table, ...fields })}`;

let lastTap = { timeStamp: -Infinity };
let askedAt = -Infinity;
let panelAddress;

function bounces(tap) {
  const near = Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < BOUNCE_PIXELS;
  // Nor was a tap meant for a question that has only just taken the place of the button that skips.
  const since = Math.max(near ? lastTap.timeStamp : -Infinity, tap.target.closest(".moves") ? askedAt : -Infinity);
  return tap.detail > 0 && tap.timeStamp - since < BOUNCE_MS;
}

// The answer's text, or null once the reason for a refusal has been shown.
async function ask(url, options) {
  const { ok, text } = await request(url, options);
  if (ok) return text;
  const notice = document.getElementById("notice");
  notice.textContent = new DOMParser().parseFromString(text, "text/html").querySelector("#trouble")?.textContent ?? text;
  setTimeout(() => notice.replaceChildren(), NOTICE_MS);
  return null;
}

async function send({ dataset }) {
  const body = new URLSearchParams({ do: dataset.do, answers: play().dataset.answers });
  for (const value of "chosen" in dataset ? pickedMoves() : [dataset.value ?? ""]) body.append("value", value);
  if (dataset.do === "move") {
    if (document.body.classList.contains("sent")) return;
    markExplained();
    document.body.classList.add("sent");
    document.getElementById("close-up").close();
  }
  hurry(dataset.do === "hurry");
  if ((await ask(address("play-tap"), { method: "POST", body })) === null) document.body.classList.remove("sent");
  else if (dataset.do === "leave" && play().querySelector("#lobby")) location.assign("play");
}

async function fillPanel() {
  const wanted = panelAddress;
  const text = await ask(wanted);
  if (text === null || wanted !== panelAddress) return false;
  if (panel.open) morph(panel.firstElementChild, parsed(text));
  else panel.replaceChildren(parsed(text));
  return true;
}

async function openPanel({ panel: show, about = "" }) {
  panelAddress = address("play-panel", { show, about });
  if ((await fillPanel()) && !panel.open) panel.showModal();
}

async function askHint() {
  const asked = play().dataset.answers;
  const text = await ask(address("play-hint"));
  if (text && asked === play().dataset.answers) showHint(JSON.parse(text));
}

async function speak(language) {
  await ask("language", { method: "POST", body: new URLSearchParams({ language }) });
  location.reload();
}

// The clipboard's own interface is kept from pages that are not served over https.
function copyLink(button) {
  button.parentElement.querySelector(".link").select();
  if (document.execCommand("copy")) button.textContent = button.dataset.done;
}

document.addEventListener("click", (tap) => {
  if (bounces(tap)) return tap.preventDefault();
  const button = tap.target.closest("button");
  if (!button) {
    // Beside a dialog, or anywhere on an enlarged card, a tap puts it away. On the table, it cuts the narration short.
    if (tap.target === panel || tap.target.closest("#close-up")) tap.target.closest("dialog").close();
    else if (!panel.open) hurry();
    return;
  }
  const { dataset } = button;
  if ("closes" in dataset) button.closest("dialog").close();
  if (dataset.do) {
    lastTap = tap;
    send(button);
  } else if (dataset.panel) openPanel(dataset);
  else if (dataset.language) speak(dataset.language);
  else if ("hint" in dataset) askHint();
  else if ("copies" in dataset) copyLink(button);
  else if (button.matches(".tip")) closeTip();
  else if (button.matches(".enlarge")) enlarge(button.previousElementSibling, false);
  else if (dataset.card && button.hasAttribute("aria-pressed")) pick(button);
  else if (dataset.card) {
    lastTap = tap;
    enlarge(button, "move" in dataset && !document.body.classList.contains("sent"));
  }
});

document.addEventListener("drawn", ({ detail }) => {
  if (!detail.same && play().dataset.asked) {
    askedAt = performance.now();
    document.getElementById("spoken").append(` ${play().querySelector(".prompt h2").textContent}`);
  }
  if (!detail.same) document.body.classList.remove("sent");
  if (panel.open) fillPanel();
  play().querySelector(".player[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
});

document.addEventListener("reach", () => {
  document.body.classList.toggle("out-of-reach", outOfReach());
  document.getElementById("waiting").textContent = outOfReach() ? document.getElementById("flights").dataset.outOfReach : "";
});

// A stream that is refused means that the seat or the table is gone, and the page itself will say which.
listen(
  address("play-events"),
  (data) => {
    const screen = JSON.parse(data);
    if (screen) show(screen);
  },
  () => location.reload(),
);
