// Draws each screen that the server sends, after narrating what led to it.

import { morph } from "../../scripts/morph.js";
import { arrive, cheer, fly } from "./flights.js";

const MOST_LINES = 8;
const OWN_MS = 450;

export const play = () => document.getElementById("play");

const waiting = [];
let drawing = false;
let hurried = false;
let endPause = () => {};
// The last two things said, which may lag behind the screen's own.
let told = [];

const pause = (ms) =>
  new Promise((done) => {
    endPause = done;
    setTimeout(done, ms);
  });

export function parsed(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return holder.content.firstElementChild;
}

// Cuts short the narration of all that has come so far, and with `next` of the screen that is on its way.
export function hurry(next = false) {
  hurried = next || drawing;
  endPause();
}

export async function show(html) {
  waiting.push(parsed(html));
  if (drawing) return;
  drawing = true;
  while (waiting.length) await tell(waiting.shift());
  drawing = hurried = false;
}

async function tell(screen) {
  const happened = screen.querySelector("#happened");
  happened?.remove();
  const all = [...(happened?.content.children ?? [])];
  // After a skip, only the claims are worth stopping for.
  const skipped = hurried || all.length > MOST_LINES;
  const lines = skipped ? all.filter((line) => line.dataset.verb === "claim") : all;
  const own = (line) => line.dataset.seat === "0" && line.dataset.verb !== "claim";
  // A question, or the round's end, waits for what others did before it. Anything else is drawn at once.
  const waits = screen.dataset.asked || !screen.querySelector("#board");
  const before = waits ? lines.findLastIndex((line) => !own(line)) + 1 : 0;
  document.getElementById("spoken").textContent = all.slice(-MOST_LINES).map((line) => line.dataset.text).join(" ");

  for (const line of lines.slice(0, before)) await tellLine(line, true);
  draw(screen);
  for (const line of lines.slice(before)) await tellLine(line, !waits, own(line));
}

async function tellLine(line, inWords, quickly = false) {
  const { verb, text, seat } = line.dataset;
  if (hurried && verb !== "claim") return;
  // A phone that has fallen behind catches up.
  const ms = Math.min(quickly ? OWN_MS : Infinity, line.dataset.ms / (waiting.length > 1 ? 3 : 1));
  if (verb === "turn") pointAt(seat);
  else if (inWords) say(text);
  const end = verb === "claim" ? cheer(line.firstElementChild) : fly(line, ms);
  await pause(verb === "turn" && quickly ? 0 : ms);
  end?.();
}

function pointAt(seat) {
  for (const player of play().querySelectorAll(".player")) {
    if (player.dataset.spot === `seat-${seat}`) player.setAttribute("aria-current", "true");
    else player.removeAttribute("aria-current");
  }
}

function say(text) {
  const lines = play().querySelector(".latest .lines");
  if (!lines) return;
  told = [...told.slice(-1), text];
  lines.replaceChildren(...told.map((each) => Object.assign(document.createElement("span"), { textContent: each })));
}

const handCards = () => [...play().querySelectorAll(".holding [data-card]")];

function draw(screen) {
  const question = ({ dataset }) => [dataset.round, dataset.answers, dataset.asked].join();
  const same = question(screen) === question(play());
  told = [...play().querySelectorAll(".latest .lines > *")].map((line) => line.textContent);
  const held = handCards().map((card) => card.dataset.card);
  morph(play(), screen);
  for (const card of handCards()) {
    const place = held.indexOf(card.dataset.card);
    if (place < 0) arrive(card);
    else held.splice(place, 1);
  }
  document.dispatchEvent(new CustomEvent("drawn", { detail: { same } }));
}
