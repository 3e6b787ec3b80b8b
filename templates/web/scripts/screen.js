// Shows a fetched page in place of this one, and keeps a tap from landing on something that was not there before.

import { morph } from "./morph.js";
import { announce, complain, words } from "./notices.js";

const DOUBLE_TAP_MS = 350;
// Time enough to see that something has changed, and to hold back a finger.
const REACTION_MS = 900;

export const page = () => document.getElementById("page");
export const records = (button) => (button.getAttribute("formmethod") ?? button.form?.method) === "post";
const recordingButtons = () => [...page().querySelectorAll("button:enabled")].filter(records);

export function parse({ ok, url, text }) {
  const fetched = new DOMParser().parseFromString(text, "text/html");
  const trouble = ok ? "" : (fetched.getElementById("trouble") ?? fetched.body).textContent;
  return { fetched, url, trouble };
}

// What a button says and does, and where it lies.
function meaning(button) {
  const { left, top, width } = button.getBoundingClientRect();
  const doing = button.getAttribute("formaction") ?? button.form.getAttribute("action");
  return [button.textContent, button.name, button.value, doing, button.dataset.meaning, left, top, width].join();
}

const holds = new Map();
function hold(button) {
  clearTimeout(holds.get(button));
  button.classList.add("held");
  const release = () => {
    holds.delete(button);
    button.classList.remove("held");
  };
  holds.set(button, setTimeout(release, REACTION_MS));
}

// The second half of a double tap lands on this, and not on whatever the first half brought to that spot.
let lastTap = null;
document.addEventListener("pointerdown", (event) => (lastTap = event), true);
function coverLastTap() {
  if (!lastTap) return;
  const cover = document.body.appendChild(document.createElement("div"));
  cover.className = "tap-cover";
  Object.assign(cover.style, { left: `${lastTap.clientX}px`, top: `${lastTap.clientY}px` });
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

async function addStyles(fetched) {
  const sheets = (owner) => [...owner.querySelectorAll("link[rel=stylesheet]")];
  const known = sheets(document).map((link) => link.getAttribute("href"));
  const loading = sheets(fetched)
    .filter((link) => !known.includes(link.getAttribute("href")))
    .map((link) => new Promise((done) => (document.head.appendChild(link).onload = link.onerror = done)));
  await Promise.race([Promise.all(loading), new Promise((done) => setTimeout(done, 1500))]);
}

// Where each page was left: its address, and how far it was scrolled.
const places = new Map();
let shown = new URL(location.href);
export const shownPath = () => shown.pathname;
export const lastAddressOf = (path) => places.get(path)?.address;

function replace(fresh, address) {
  places.set(shown.pathname, { address: shown.href, top: page().querySelector(".scroll")?.scrollTop });
  page().replaceWith(fresh);
  const place = places.get(address.pathname);
  if (place?.address === address.href) fresh.querySelector(".scroll[data-keep-place]")?.scrollTo(0, place.top);
}

// `tap` is what this page answers, if anything does.
export async function show({ fetched, url, trouble }, tap = null) {
  const fresh = fetched.getElementById("page");
  if (!fresh) return complain(trouble);
  await addStyles(fetched);
  const address = new URL(fresh.dataset.address || url, url);
  const before = recordingButtons().map(meaning);
  const followed = Boolean(tap?.link);
  const elsewhere = followed || address.pathname !== shown.pathname;
  const byAnother = !tap?.post && fresh.dataset.version !== page().dataset.version;
  const unforeseen = !elsewhere && (!tap || tap.upload || byAnother);
  Object.assign(words, JSON.parse(fresh.dataset.words));
  announce(fresh);
  if (elsewhere) replace(fresh, address);
  else morph(page(), fresh);
  for (const button of holds.keys()) button.classList.add("held");
  if (elsewhere || tap?.post || tap?.once) coverLastTap();
  for (const button of unforeseen ? recordingButtons() : []) {
    if (!before.includes(meaning(button))) hold(button);
  }
  shown = address;
  document.title = fetched.title;
  document.documentElement.lang = fetched.documentElement.lang;
  document.querySelector("meta[name=theme-color]").content = fetched.querySelector("meta[name=theme-color]").content;
  if (address.href !== location.href) history[followed ? "pushState" : "replaceState"](null, "", address);
  markOverflow();
}

// Phones hide their scroll bars, so an area that holds more says so.
function markOverflow() {
  for (const area of document.querySelectorAll(".scroll")) {
    area.toggleAttribute("data-more", area.scrollHeight - area.scrollTop - area.clientHeight > 12);
  }
}
for (const event of ["scroll", "toggle", "load"]) document.addEventListener(event, markOverflow, true);
window.addEventListener("resize", markOverflow);
document.fonts.addEventListener("loadingdone", markOverflow);
markOverflow();

if (page().dataset.address) history.replaceState(null, "", (shown = new URL(page().dataset.address, shown)));
