// A move in the making: the cards that are picked, the one that is enlarged, the hint and the first-time explanation.

import { play } from "./screen.js";

const closeUp = document.getElementById("close-up");
const EXPLAINED = "meldwright-explained";

// Places among the lit cards, so that they outlast a redrawing of the same question.
let picked = new Set();
let hint = null;

const litCards = () => [...play().querySelectorAll("[data-move]")];
export const pickedMoves = () => [...picked].map((place) => litCards()[place].dataset.move);

export function pick(card) {
  const place = litCards().indexOf(card);
  if (!picked.delete(place)) {
    if (picked.size === Number(play().dataset.most)) picked.delete([...picked][0]);
    picked.add(place);
  }
  mark();
}

export function enlarge(card, playable) {
  const go = closeUp.querySelector(".go");
  closeUp.querySelector(".enlarged").replaceChildren(card.querySelector(".card").cloneNode(true));
  closeUp.querySelector(".note").textContent = card.dataset.note;
  go.hidden = !playable;
  go.textContent = card.dataset.go ?? "";
  go.dataset.value = card.dataset.move ?? "";
  closeUp.showModal();
}

export function showHint(given) {
  hint = given;
  if (play().dataset.most > 1) picked = new Set(placesOf(hint.moves));
  mark();
  play().querySelector(".hinted")?.scrollIntoView({ block: "nearest" });
}

// Of several copies the last is taken, since it is the first ones that have stars.
function placesOf(moves) {
  const left = [...moves];
  const cards = [...litCards().entries()].reverse();
  const places = [];
  for (const [place, { dataset }] of cards) {
    if (!left.includes(dataset.move)) continue;
    left.splice(left.indexOf(dataset.move), 1);
    places.push(place);
  }
  return places;
}

function mark() {
  const hinted = placesOf(hint?.moves ?? []);
  litCards().forEach((card, place) => {
    if (card.hasAttribute("aria-pressed")) card.setAttribute("aria-pressed", picked.has(place));
    card.classList.toggle("hinted", hinted.includes(place));
  });
  for (const button of play().querySelectorAll("[data-do=move][data-value]")) {
    button.classList.toggle("hinted", Boolean(hint?.moves.includes(button.dataset.value)));
  }
  const confirm = play().querySelector("[data-chosen]");
  if (confirm) {
    confirm.disabled = !picked.size;
    confirm.querySelector(".chosen").textContent = picked.size || "";
  }
  const tip = play().querySelector(".tip");
  if (tip) {
    tip.textContent = hint?.text ?? explanation(tip.dataset);
    tip.hidden = !tip.textContent;
  }
}

const kindAsked = () => `${play().dataset.game} ${play().dataset.asked}`;

function explanation({ aim, explanation, stars }) {
  if (explained.includes(kindAsked()) || !explanation) return "";
  const begun = explained.some((kind) => kind.startsWith(`${play().dataset.game} `));
  return begun ? explanation : [aim, explanation, litCards().length ? stars : ""].join(" ");
}

const explained = (() => {
  try {
    return JSON.parse(localStorage.getItem(EXPLAINED)) ?? [];
  } catch {
    return [];
  }
})();

export function closeTip() {
  hint = null;
  markExplained();
  mark();
}

export function markExplained() {
  if (explained.includes(kindAsked())) return;
  explained.push(kindAsked());
  try {
    localStorage.setItem(EXPLAINED, JSON.stringify(explained));
  } catch {
    // A browser that stores nothing explains again after a reload.
  }
}

document.addEventListener("drawn", ({ detail }) => {
  if (!detail.same) {
    picked = new Set();
    hint = null;
    if (!closeUp.querySelector(".go").hidden) closeUp.close();
  }
  mark();
});
mark();
