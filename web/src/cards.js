// Card faces, full size and in miniature.

import twoColour from "built:two-colour";
import { art, make } from "./dom.js";

/** @import { Card, MarkedCard } from "./types.js" */

// U+FE0E keeps phones from drawing these as emoji.
/** @type {Record<string, string>} */
const SUIT_SIGNS = { s: "♠\uFE0E", h: "♥\uFE0E", d: "♦\uFE0E", c: "♣\uFE0E" };

let faces = twoColour;
/**
 * A face for each card, drawn ahead of the move that needs it.
 * @type {Map<Card, Element>}
 */
const spares = new Map();

/**
 * Inline SVG is painted in the frame it is added. An image would have to load first.
 * @param {Card} card
 */
function drawFace(card) {
  const holder = make("div", "");
  if (card in faces) holder.innerHTML = faces[card];
  return holder.firstElementChild ?? art("joker");
}

/** @param {Card} card */
export function prepareFace(card) {
  if (!spares.has(card)) spares.set(card, drawFace(card));
}

export const faceNames = () => Object.keys(faces);

/** @param {Card} card */
function face(card) {
  const drawing = spares.get(card) ?? drawFace(card);
  spares.delete(card);
  setTimeout(() => prepareFace(card), 150);
  return drawing;
}

/** @param {Card} card */
export function cardElement(card) {
  const element = make("div", "card", face(card));
  element.dataset.face = card;
  element.setAttribute("aria-hidden", "true");
  return element;
}

/** @param {Card[]} cards */
export function fanElement(cards, className = "") {
  const fan = make("div", `fan ${className}`, ...cards.map(cardElement));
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
  spares.clear();
  for (const card of document.querySelectorAll(".card[data-face]")) {
    card.replaceChildren(face(card.getAttribute("data-face") ?? ""));
  }
}
