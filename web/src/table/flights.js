// Cards on the move: dealt, laid, paid and taken.

import { art, findEach, make } from "../dom.js";
import { fanOf } from "./cards.js";
import { at, depart, EASE_OUT, HOME, motionIsOn, move, ornament, weightOf } from "./motion.js";

/** @import { PileView, TakeCue } from "../types.js" */
/** @import { Spares } from "./cards.js" */
/** @import { Places } from "./places.js" */

export const FLIGHT_MS = 340;
const SETTLE_MS = 130;
/** The share of a card's width that the fan leaves showing, as in cards.css. */
const STEP = 0.27;
const DEALT = 12;
const LONGEST_TRAIL = 12;

const back = () => make("div", "flying plain-back");

/**
 * @param {Places} places
 * @param {Spares} spares
 */
export function createFlights(places, spares) {
  const { under, fan } = findEach({ under: ".under-pile", fan: "[data-pile]" });
  /** @type {(Animation | undefined)[]} */
  let landing = [];
  let clearTaken = () => {};

  function settle() {
    for (const animation of landing) animation?.cancel();
    landing = [];
  }

  /** Makes way for a new card: nothing of the last pile may be mistaken for part of this one. */
  function clear() {
    settle();
    clearTaken();
    for (const trailing of under.querySelectorAll(".trailing")) trailing.remove();
  }

  return {
    clear,

    /** @param {number} seats */
    deal(seats) {
      for (let card = 0; card < DEALT; card++) {
        const frames = [
          { transform: at(HOME, 0.8), opacity: 1 },
          { opacity: 1, offset: 0.8 },
          { transform: at(places.deck(card % seats), 0.25, 160), opacity: 0 },
        ];
        ornament(under, back(), frames, { duration: 280, delay: card * 28, easing: "ease-out" });
      }
    },

    /**
     * The card comes in from the right of its place, and the fan slides as one, so that no rank is
     * ever covered. It is near enough from the first frame to be read there.
     * @param {number} seat
     * @param {PileView} pile
     */
    lay(seat, pile) {
      clear();
      if (!motionIsOn()) return;
      const width = places.cardWidth();
      const down = Math.sign(places.deck(seat).y);
      const timing = { duration: SETTLE_MS, easing: EASE_OUT };
      const from = at({ x: width * 0.13, y: down * width * 0.12 }, 1.06, -3 * down);
      landing = [move(fan.lastElementChild, { transform: [from, "none"] }, timing)];
      if (pile.fan.length < 2) return;
      const slide = width * STEP * (pile.faceUp > pile.fan.length ? 1 : 0.5);
      landing.push(move(fan, { transform: [`translateX(${slide}px)`, "none"] }, timing));
    },

    /**
     * A penalty card, sliding under the pile or over to another seat.
     * @param {number} seat
     * @param {number | null} to
     * @param {number} nth Among the cards paid at once.
     */
    pay(seat, to, nth) {
      const end = to === null ? at(HOME, 0.95, 7) : at(places.deck(to), 0.3);
      const frames = [{ transform: at(places.deck(seat), 0.35) }, { transform: end }];
      const timing = { duration: FLIGHT_MS + 120, delay: nth * 70, easing: "ease-in-out" };
      ornament(under, art("back", "flying"), frames, timing);
    },

    /**
     * The pile flies home, with a trail as long as it was deep.
     * @param {TakeCue} take
     * @param {number} delay How long it first stays to be read.
     */
    collect({ seat, fan: faces, count }, delay) {
      clear();
      const deck = places.deck(seat);
      /** @type {(from: string, turn: number) => Keyframe[]} */
      const flight = (from, turn) => [
        { transform: from, opacity: 1 },
        { opacity: 1, offset: 0.85 },
        { transform: at(deck, 0.22, turn), opacity: 0 },
      ];
      const timing = { duration: FLIGHT_MS, delay, easing: "ease-in" };
      for (let card = Math.min(LONGEST_TRAIL, count - faces.length); card > 0; card--) {
        const trailing = make("div", "flying plain-back trailing");
        const turn = (card % 2 ? 1 : -1) * (3 + card * 1.6 * weightOf(count));
        const frames = flight(at(HOME, 0.94, turn), turn * 6);
        ornament(under, trailing, frames, { ...timing, delay: delay + card * 20 });
      }
      const cards = faces.map(spares.borrow);
      const taken = under.appendChild(fanOf(cards));
      const stop = depart(taken, flight(at(HOME, 1), 20), timing, () => clearTaken());
      clearTaken = () => {
        stop();
        taken.remove();
        cards.forEach(spares.putAway);
        clearTaken = () => {};
      };
    },
  };
}
