// Card faces, full size and in miniature.

import faces from "built:faces";
import { art, make } from "../dom.js";

/** @import { MarkedCard } from "../types.js" */

// U+FE0E keeps phones from drawing these as emoji.
/** @type {Record<string, string>} */
const SUIT_SIGNS = { s: "♠\uFE0E", h: "♥\uFE0E", d: "♦\uFE0E", c: "♣\uFE0E" };

const JOKER = "X";

/**
 * Inline SVG is painted in the frame it is added. An image would have to load first.
 * @param {string} card
 */
export function drawCard(card) {
  const element = make("div", "card");
  element.dataset.face = card;
  element.setAttribute("aria-hidden", "true");
  if (card === JOKER) element.append(art("joker"));
  else element.innerHTML = faces[card];
  return element;
}

/** @typedef {ReturnType<typeof createSpares>} Spares */

/** The table's cards while they are off it. With them, a move draws no face and leaves no garbage. */
export function createSpares() {
  /** @type {Map<string, HTMLElement>} */
  const spares = new Map();
  return {
    /** One to a task, so that none holds up an input. */
    prepare() {
      for (const card of [...Object.keys(faces), JOKER]) {
        setTimeout(() => spares.has(card) || spares.set(card, drawCard(card)));
      }
    },

    /** @param {string} card */
    borrow(card) {
      const element = spares.get(card) ?? drawCard(card);
      spares.delete(card);
      return element;
    },

    /** @param {HTMLElement} element */
    putAway(element) {
      element.remove();
      element.removeAttribute("data-card");
      element.classList.remove("glowing");
      spares.set(element.dataset.face ?? "", element);
    },
  };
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
  row.translate = false;
  return row;
}
