// Cards that fly across the table, and the banner for a claim. Under reduced motion, nothing flies.

const still = matchMedia("(prefers-reduced-motion: reduce)");
const sky = document.getElementById("flights");
const LONGEST_MS = 1500;
// These are held up on the way, so that everyone sees which card it is.
const HELD_UP = ["play", "lay", "attack", "defend", "steal", "give"];

function centre(spot) {
  const box = document.querySelector(`[data-spot="${spot}"]`)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

const at = ([x, y], scale, turn = 0) => `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale}) rotate(${turn}deg)`;

// Returns what takes the cards out of the air, should the narration be cut short.
export function fly(line, ms) {
  const from = centre(line.dataset.from);
  const to = centre(line.dataset.to);
  if (still.matches || !from || !to) return;
  const cards = [...line.children];
  const held = HELD_UP.includes(line.dataset.verb) && line.dataset.seat !== "0";
  cards.forEach((card, place) => {
    const aside = place - (cards.length - 1) / 2;
    const middle = held ? [innerWidth / 2, innerHeight * 0.36] : [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    const midway = { transform: at([middle[0] + aside * 28, middle[1]], held ? 1.25 : 0.85, aside * 7), opacity: 1 };
    const frames = [
      { transform: at(from, 0.4), opacity: 0.4, easing: "ease-out" },
      { ...midway, offset: held ? 0.25 : 0.4 },
      { ...midway, offset: held ? 0.78 : 0.55, easing: "ease-in" },
      { transform: at(to, 0.45), opacity: 0.5 },
    ];
    sky.append(card);
    card.animate(frames, Math.min(ms, LONGEST_MS)).finished.finally(() => card.remove());
  });
  return () => cards.forEach((card) => card.remove());
}

// A card that is new in the hand.
export function arrive(card) {
  if (!still.matches) card.animate({ scale: [0.5, 1.1, 1], opacity: [0, 1, 1] }, 450);
}

// Returns what takes the banner down again.
export function cheer(banner) {
  sky.append(banner);
  return () => banner.remove();
}
