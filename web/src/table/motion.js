// Things that move. All use transform and opacity only, and none delays an input or a result.

import { art, find, make } from "../dom.js";
import { borrowCard, fanOf, putAway } from "./cards.js";
import { pileHeight, towards } from "./places.js";
import { seatElement } from "./seats.js";

/** @import { Take } from "../types.js" */

const SETTLE_MS = 120;
const FLIGHT_MS = 340;
const EASE_OUT = "cubic-bezier(.2, .8, .3, 1)";

const effects = find(".effects");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const motionIsOn = () => !reducedMotion.matches;

/**
 * Shows something for the length of its animation.
 * @param {Element} parent
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
function flash(parent, element, frames, timing) {
  const animation = parent.appendChild(element).animate(frames, { fill: "both", ...timing });
  animation.onfinish = () => element.remove();
  return animation;
}

/**
 * @param {{x: number, y: number}} offset
 * @param {number} scale
 */
const at = ({ x, y }, scale, turn = 0) =>
  `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;
const HOME = { x: 0, y: 0 };

/** @param {number} seats */
export function deal(seats) {
  const decks = Array.from({ length: seats }, (_, seat) => towards(seat));
  for (let card = 0; card < 8; card++) {
    const frames = [
      { transform: at(HOME, 0.8), opacity: 1 },
      { opacity: 1, offset: 0.8 },
      { transform: at(decks[card % seats], 0.25, 160), opacity: 0 },
    ];
    flash(find(".under-pile"), make("div", "flying plain-back"), frames, {
      duration: 300,
      delay: card * 40,
      easing: "ease-out",
    });
  }
}

/**
 * The last pile, while it waits to be read before it flies.
 * @type {Animation | undefined}
 */
let leaving;

/** @param {number | null} seat */
export function lay(seat) {
  leaving?.effect?.updateTiming({
    delay: Math.min(Number(leaving.currentTime), Number(leaving.effect.getTiming().delay)),
  });
  leaving = undefined;
  const { x, y } = towards(seat);
  const reach = pileHeight() / 9 / Math.hypot(x, y);
  // Close enough from the first frame to be read there.
  const from = { transform: at({ x: x * reach, y: y * reach }, 1.07, y > 0 ? -4 : 4) };
  find("[data-pile]").lastElementChild?.animate([from, { transform: "none" }], {
    duration: SETTLE_MS,
    easing: EASE_OUT,
  });
}

/**
 * @param {number} seat
 * @param {boolean} valid
 */
export function hand(seat, valid) {
  const from = seat === 0 ? { x: 0, y: 300 } : towards(seat);
  const turn = (Math.atan2(from.y, from.x) * 180) / Math.PI - 90;
  const part = (/** @type {number} */ share) => ({ x: from.x * share, y: from.y * share });
  const frames = [
    { transform: at(part(0.6), 1.5, turn), opacity: 0.4, easing: "ease-in" },
    { transform: at(part(0.08), 0.96, turn), opacity: 1, offset: 0.14 },
    { transform: at(part(0.08), 1, turn), opacity: 1, offset: 0.55 },
    { transform: at(part(0.4), 1.1, turn), opacity: 0 },
  ];
  flash(find(".over-pile"), art("hand", valid ? "hand" : "hand astray"), frames, { duration: 480 });
  if (valid) {
    const ripple = [
      { transform: "scale(.3)", opacity: 0.9 },
      { transform: "scale(1.7)", opacity: 0 },
    ];
    flash(find(".under-pile"), make("div", "ripple"), ripple, {
      duration: 480,
      easing: "ease-out",
    });
  }
}

/**
 * A penalty card, sliding under the pile or over to another seat.
 * @param {number} seat
 * @param {number | null} to
 */
export function pay(seat, to) {
  const end = to === null ? at(HOME, 0.95, -14) : at(towards(to), 0.3);
  const frames = [{ transform: at(towards(seat), 0.35) }, { transform: end }];
  flash(find(".under-pile"), art("back", "flying"), frames, {
    duration: FLIGHT_MS,
    easing: EASE_OUT,
  });
}

/**
 * @param {Take} take
 * @param {number} delay How long the pile stays to be read.
 */
export function take({ seat, fan, count, losers }, delay) {
  const frames = [
    { transform: at(HOME, 1), opacity: 1 },
    { opacity: 1, offset: 0.75 },
    { transform: at(towards(seat), 0.2, 20), opacity: 0 },
  ];
  const cards = fan.map(borrowCard);
  leaving = flash(find(".under-pile"), fanOf(cards), frames, {
    duration: FLIGHT_MS,
    delay,
    easing: "ease-in",
  });
  leaving.addEventListener("finish", () => cards.forEach(putAway));
  if (seat === null) return;
  const landing = delay + FLIGHT_MS * 0.7;
  const cheer = [
    "none",
    "translateY(-18%) scale(1.2) rotate(-8deg)",
    "scale(1.05)",
    "translateY(-9%) scale(1.12) rotate(6deg)",
    "none",
  ];
  react(seat, cheer, landing);
  for (const loser of losers)
    react(
      loser,
      [
        "none",
        "translateY(8%) rotate(-14deg) scale(.9)",
        "translateY(8%) rotate(10deg) scale(.9)",
        "none",
      ],
      landing,
    );
  const rise = [
    { transform: "translateY(40%)", opacity: 0 },
    { transform: "none", opacity: 1, offset: 0.15 },
    { opacity: 1, offset: 0.75 },
    { transform: "translateY(-50%)", opacity: 0 },
  ];
  flash(find(".emblem", seatElement(seat)), make("span", "gain", `+${count}`), rise, {
    duration: 1100,
    delay: landing,
  });
}

/**
 * @param {number} seat
 * @param {string[]} transform
 * @param {number} delay
 */
function react(seat, transform, delay) {
  find(".emblem svg", seatElement(seat)).animate(
    { transform },
    { duration: 650, delay, easing: "ease-in-out" },
  );
}

export function celebrate() {
  const { width, height } = effects.getBoundingClientRect();
  for (let piece = 0; piece < 36; piece++) {
    const x = (Math.random() - 0.5) * width;
    const top = -height * (0.3 + Math.random() * 0.35);
    const spin = (Math.random() - 0.5) * 900;
    const frames = [
      { transform: at(HOME, 0.2), opacity: 1, easing: "ease-out" },
      {
        transform: at({ x: x * 0.7, y: top }, 1, spin / 2),
        opacity: 1,
        offset: 0.4,
        easing: "ease-in",
      },
      { transform: at({ x, y: height * 0.4 }, 0.8, spin), opacity: 0 },
    ];
    const shape = piece % 3 ? art("scarab-beetle", "confetti") : art("back", "confetti");
    flash(effects, shape, frames, { duration: 1500 + Math.random() * 600, delay: piece * 8 });
  }
}
