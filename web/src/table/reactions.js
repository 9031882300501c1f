// How the seats take it: a cheer or a wince, the cards gained, and what a computer says.

import { find, make } from "../dom.js";
import { depart, EASE_OUT, move, weightOf } from "./motion.js";
import { seatElement } from "./seats.js";

/** @import { QuipCue, TakeCue } from "../types.js" */

const QUIP_MS = 2000;

export const CHEER = [
  "none",
  "translateY(-18%) scale(1.2) rotate(-8deg)",
  "scale(1.05)",
  "translateY(-9%) scale(1.12) rotate(6deg)",
  "none",
];
export const WINCE = [
  "none",
  "translateY(8%) rotate(-14deg) scale(.9)",
  "translateY(8%) rotate(10deg) scale(.9)",
  "none",
];
const RISE = [
  { transform: "translateY(40%) scale(.6)", opacity: 0 },
  { transform: "scale(1.15)", opacity: 1, offset: 0.12 },
  { transform: "none", opacity: 1, offset: 0.75 },
  { transform: "translateY(-50%)", opacity: 0 },
];

/**
 * @param {number} seat
 * @param {string[]} transform
 * @param {number} delay
 */
function react(seat, transform, delay) {
  const face = seatElement(seat)?.querySelector(".emblem svg");
  move(face, { transform }, { duration: 650, delay, easing: "ease-in-out" });
}

/**
 * @param {TakeCue} take
 * @param {number} delay Until the cards arrive.
 */
export function receive({ seat, count, losers }, delay) {
  for (const loser of losers) react(loser, WINCE, delay);
  const taker = seatElement(seat);
  if (!taker) return;
  react(seat, CHEER, delay);
  const weight = weightOf(count);
  const swell = ["none", `scale(${1.06 + weight * 0.12})`, "none"];
  move(find(".deck", taker), { transform: swell }, { duration: 260 + weight * 300, delay });
  const gain = make("span", "gain", `+${count}`);
  gain.style.setProperty("--weight", weight.toFixed(2));
  taker.querySelector(".gain")?.remove();
  (taker.querySelector(".own-deck") ?? find(".emblem", taker)).append(gain);
  depart(gain, RISE, { duration: 1100, delay });
}

/** @param {QuipCue} cue */
export function quip({ seat, text }) {
  const speaker = seatElement(seat);
  if (!speaker) return;
  const bubble = make("span", "quip", text);
  bubble.setAttribute("aria-hidden", "true");
  speaker.querySelector(".quip")?.remove();
  speaker.prepend(bubble);
  move(bubble, { transform: ["scale(.5)", "none"] }, { duration: 180, easing: EASE_OUT });
  setTimeout(() => bubble.remove(), QUIP_MS);
}
