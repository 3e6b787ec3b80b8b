// Draws each screen that the server sends, after telling what led to it.

import { morph } from "../../scripts/morph.js";
import { cheer, fly } from "./flights.js";

const LONGEST_TELLING = 8;
const OWN_MS = 450;

export const play = () => document.getElementById("play");

const waiting = [];
let drawing = false;
let hurried = false;
let endPause = () => {};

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

// Stops the telling of all that has come so far, and with `next` of the screen that is on its way.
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
  const skipped = hurried || all.length > LONGEST_TELLING;
  const lines = skipped ? all.filter((line) => line.dataset.verb === "claim") : all;
  const own = (line) => line.dataset.seat === "0" && line.dataset.verb !== "claim";
  // A question, or the round's end, waits for what others did before it. Anything else is drawn at once.
  const waits = screen.dataset.asked || !screen.querySelector("#board");
  const before = waits ? lines.findLastIndex((line) => !own(line)) + 1 : 0;
  document.getElementById("spoken").textContent = all.slice(-LONGEST_TELLING).map((line) => line.dataset.text).join(" ");

  for (const line of lines.slice(0, before)) await tellLine(line, true);
  draw(screen);
  for (const line of lines.slice(before)) await tellLine(line, !waits, own(line));
}

async function tellLine(line, inWords, quickly = false) {
  const { verb, text, seat } = line.dataset;
  if (hurried && verb !== "claim") return;
  // A phone that has fallen behind catches up.
  const ms = Math.min(quickly ? OWN_MS : Infinity, line.dataset.ms / (waiting.length > 1 ? 3 : 1));
  if (inWords) say(verb === "turn" ? "" : text, seat);
  const end = verb === "claim" ? cheer(line.firstElementChild) : fly(line, ms);
  await pause(verb === "turn" && quickly ? 0 : ms);
  end?.();
}

function say(text, seat) {
  for (const player of play().querySelectorAll(".player")) {
    if (!text) player.ariaCurrent = player.dataset.spot === `seat-${seat}` ? "true" : null;
  }
  const lines = play().querySelector(".latest .lines");
  if (!text || !lines) return;
  told = [...told.slice(-1), text];
  lines.replaceChildren(...told.map((each) => Object.assign(document.createElement("span"), { textContent: each })));
}

// The last two things said, which may lag behind the screen's own.
let told = [];

function draw(screen) {
  const question = ({ dataset }) => [dataset.round, dataset.answers, dataset.asked].join();
  const same = question(screen) === question(play());
  told = [...play().querySelectorAll(".latest .lines > *")].map((line) => line.textContent);
  morph(play(), screen);
  document.dispatchEvent(new CustomEvent("drawn", { detail: { same } }));
}
