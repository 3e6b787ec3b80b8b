// What is said above the page: a refusal, news from other phones, and what is still on its way.

import { outOfReach } from "./connection.js";
import { keep, kept } from "./storage.js";

const SHOWN_MS = 12000;
// News that has been up for so long has been seen by whoever taps the page.
const READ_MS = 2500;

const byId = (id) => document.getElementById(id);
const fading = {};

// The server's words, in this phone's language.
export const words = JSON.parse(byId("page").dataset.words);

function say(id, text) {
  byId(id).textContent = text;
  clearTimeout(fading[id]);
  fading[id] = setTimeout(() => (byId(id).textContent = ""), SHOWN_MS);
}

export const complain = (text) => say("notice", text);

let reading;
let read = false;
function tell(news) {
  say("news", news);
  read = false;
  clearTimeout(reading);
  reading = setTimeout(() => (read = true), READ_MS);
}

// Each page carries the latest corrections. Those that this phone has not yet seen are announced.
let announced = kept("announced") ?? Number(byId("page").dataset.version);
export function announce(page) {
  const news = JSON.parse(page.dataset.news).filter(([version]) => version > announced);
  const texts = [...news.map(([, text]) => text), page.dataset.notice].filter(Boolean);
  if (texts.length) tell(texts.join("\n"));
  announced = Number(page.dataset.version);
  keep("announced", announced);
}
announce(byId("page"));

export function showWaiting(taps) {
  const lines = [];
  const upload = taps.find((tap) => tap.upload);
  if (outOfReach()) lines.push(words.outOfReach);
  if (outOfReach() && taps.length) lines.push(words.unsent.replace("{taps}", () => taps.map((tap) => tap.label).join(" · ")));
  if (!outOfReach() && upload) lines.push(upload.progress);
  byId("waiting").textContent = lines.join("\n");
  document.body.classList.toggle("out-of-reach", outOfReach());
}

document.addEventListener("click", ({ target }) => {
  if (target.id === "notice" || target.id === "news") target.textContent = "";
  if (read) byId("news").textContent = "";
});
