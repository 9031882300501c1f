// What the computers say on winning or losing a pile that matters. It needs no motion.

import { make } from "../dom.js";
import { seatElement } from "./seats.js";

/** @import { Take } from "../types.js" */

const GLOATS = ["Mine!", "Ha!", "Too slow!", "Got it!", "Thanks!"];
const GROANS = ["Argh!", "Rats!", "No!", "Hmph.", "Curses!"];
const BIG_PILE = 8;
const QUIP_MS = 1400;

/**
 * @param {number | null} seat
 * @param {string} words
 */
function say(seat, words) {
  if (!seat) return; // the player speaks for themselves
  const bubble = make("span", "quip", words);
  bubble.setAttribute("aria-hidden", "true");
  seatElement(seat).querySelector(".quip")?.remove();
  seatElement(seat).append(bubble);
  setTimeout(() => bubble.remove(), QUIP_MS);
}

/**
 * @param {Take} take
 * @param {boolean} slapped
 */
export function quip({ seat, count, losers }, slapped) {
  if (!slapped && count < BIG_PILE) return;
  say(seat, GLOATS[count % GLOATS.length]);
  const computers = losers.filter(Boolean);
  if (computers.length) say(computers[count % computers.length], GROANS[count % GROANS.length]);
}
