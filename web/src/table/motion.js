// How anything moves: by transform and opacity only, and never delaying an input or a result.

/** @import { Offset } from "./places.js" */

export const EASE_OUT = "cubic-bezier(.2, .8, .3, 1)";
export const HOME = { x: 0, y: 0 };
const FLASHES_A_SECOND = 3;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const motionIsOn = () => !reducedMotion.matches;

/**
 * @param {Offset} offset
 * @param {number} scale
 */
export const at = ({ x, y }, scale, turn = 0) =>
  `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;

/**
 * @param {Offset} offset
 * @param {number} share
 */
export const part = ({ x, y }, share) => ({ x: x * share, y: y * share });

/**
 * @param {Element | null | undefined} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 */
export const move = (element, frames, timing) =>
  motionIsOn() ? element?.animate(frames, timing) : undefined;

/**
 * Adds an ornament for the length of its animation. Reduced motion goes without.
 * @param {Element} parent
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
export function ornament(parent, element, frames, timing) {
  if (!motionIsOn()) return;
  const animation = parent.appendChild(element).animate(frames, { fill: "both", ...timing });
  animation.onfinish = () => element.remove();
}

/**
 * Takes something away by an animation. With reduced motion it stays still for as long, since it
 * tells the player something. Returns a way to call that off.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {{delay: number, duration: number, easing?: string}} timing
 */
export function depart(element, frames, timing, remove = () => element.remove()) {
  const animation = move(element, frames, { fill: "both", ...timing });
  const timer = animation ? 0 : setTimeout(remove, timing.delay + timing.duration);
  if (animation) animation.onfinish = remove;
  return () => {
    animation?.cancel();
    clearTimeout(timer);
  };
}

/** Keeps something to three flashes a second, however fast anyone taps. */
export function createFlashLimit() {
  const times = Array(FLASHES_A_SECOND).fill(Number.NEGATIVE_INFINITY);
  const wait = () => Math.max(0, times[0] + 1001 - performance.now());
  return {
    /** How long it is until the next may be. */
    wait,
    /** Counts a flash, if one may be now. */
    allows() {
      if (wait()) return false;
      times.shift();
      times.push(performance.now());
      return true;
    },
  };
}

/**
 * How much a pile matters, from 0 for a pair to 1 for twenty cards or more.
 * @param {number} cards
 */
export const weightOf = (cards) => Math.sqrt(Math.min(1, Math.max(0, cards - 2) / 18));
