// The pile: its fan, its first card and its size.

import { find, findEach, hasChanged, setAttribute, setText } from "../dom.js";
import { borrowCard, putAway } from "./cards.js";

/** @import { Card, Pile } from "../types.js" */

const zone = find(".pile-zone");
const fan = find("[data-pile]");
const parts = findEach({
  count: ".pile-count",
  centre: ".centre",
  first: ".first-card",
});

/**
 * The fanned cards, by their place in the pile and their text.
 * @type {Map<string, HTMLElement>}
 */
const fanned = new Map();

/** @param {Card} card */
function tableCard(card) {
  const element = borrowCard(card);
  element.dataset.card = card;
  return element;
}

/** @param {Card | null} card */
function drawFirstCard(card) {
  if (!hasChanged(parts.first, card)) return;
  const shown = find(".card", parts.first);
  if (shown) putAway(shown);
  if (card) parts.first.append(tableCard(card));
}

/** @param {Pile} pile */
export function drawPile(pile) {
  const bottom = pile.faceUp - pile.fan.length;
  const wanted = new Map(pile.fan.map((card, index) => [`${bottom + index} ${card}`, card]));
  for (const [key, element] of fanned) {
    if (wanted.has(key)) continue;
    putAway(element);
    fanned.delete(key);
  }
  // Cards that stay keep their elements, and so slide over instead of blinking.
  [...wanted].forEach(([key, card], index) => {
    if (fanned.has(key)) return;
    fanned.set(key, fan.insertBefore(tableCard(card), fan.children[index] ?? null));
  });

  const size = pile.faceUp + pile.burned;
  setAttribute(fan, "data-cards", size);
  setText(parts.count, size ? String(size) : "");
  if (hasChanged(zone, [pile.fan.length, pile.fanWidth, pile.showsFirst])) {
    zone.style.setProperty("--fanned", String(pile.fan.length || 1));
    parts.centre.style.setProperty("--fan-width", String(pile.fanWidth));
    parts.centre.classList.toggle("shows-first", pile.showsFirst);
  }
  zone.classList.toggle("has-burned", pile.burned > 0);
  zone.classList.toggle("has-more", bottom > 0);
  drawFirstCard(pile.first);
}
