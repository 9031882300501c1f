// Card faces, full size and in miniature.

import twoColour from "built:two-colour";
import { art, make } from "../dom.js";

/** @import { Card, MarkedCard } from "../types.js" */

// U+FE0E keeps phones from drawing these as emoji.
/** @type {Record<string, string>} */
const SUIT_SIGNS = { s: "♠\uFE0E", h: "♥\uFE0E", d: "♦\uFE0E", c: "♣\uFE0E" };

const JOKER = "X";

let faces = twoColour;
/**
 * The table's cards while they are off it. Using them again, a move draws no face and leaves no
 * garbage.
 * @type {Map<Card, HTMLElement>}
 */
const spares = new Map();

/** @param {Element} element */
const cardOf = (element) => element.getAttribute("data-face") ?? "";

/**
 * Inline SVG is painted in the frame it is added. An image would have to load first.
 * @param {Element} element
 */
function drawFace(element) {
  const card = cardOf(element);
  if (card in faces) element.innerHTML = faces[card];
  else element.replaceChildren(art("joker"));
}

/** @param {Card} card */
export function drawCard(card) {
  const element = make("div", "card");
  element.dataset.face = card;
  element.setAttribute("aria-hidden", "true");
  drawFace(element);
  return element;
}

export const everyCard = () => [...Object.keys(faces), JOKER];

/** @param {Card} card */
export function prepareCard(card) {
  if (!spares.has(card)) spares.set(card, drawCard(card));
}

/**
 * A card for the table, to be given back with `putAway`.
 * @param {Card} card
 */
export function borrowCard(card) {
  const element = spares.get(card) ?? drawCard(card);
  spares.delete(card);
  return element;
}

/** @param {HTMLElement} element */
export function putAway(element) {
  element.remove();
  element.removeAttribute("data-card");
  spares.set(cardOf(element), element);
}

/** @param {HTMLElement[]} cards */
export function fanOf(cards) {
  const fan = make("div", "fan", ...cards);
  fan.style.setProperty("--fanned", String(cards.length));
  return fan;
}

/** @param {MarkedCard[]} cards */
export function miniCards(cards) {
  const minis = cards.map(({ card: [rank, suit], marked }) => {
    const index = suit ? rank.replace("T", "10") : "★";
    const mini = make(
      "span",
      marked ? "mini marked" : "mini",
      make("b", "", index),
      SUIT_SIGNS[suit] ?? "",
    );
    mini.dataset.suit = suit ?? "joker";
    return mini;
  });
  const row = make("span", "minis", ...minis);
  row.setAttribute("aria-hidden", "true");
  return row;
}

/** @param {boolean} wanted */
export async function useFourColours(wanted) {
  const root = document.documentElement;
  if (wanted === root.hasAttribute("data-four-colour")) return;
  root.toggleAttribute("data-four-colour", wanted);
  const fourColour = (await import("built:four-colour")).default;
  faces = root.hasAttribute("data-four-colour") ? fourColour : twoColour;
  for (const card of [...spares.values(), ...document.querySelectorAll(".card")]) drawFace(card);
}
