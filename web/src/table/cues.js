// Performs the engine's cues, in the frame that shows their result.

import { find, make } from "../dom.js";
import { current, onReply } from "../engine/engine.js";
import { playSound, vibrate } from "../platform/sound.js";
import { miniCards } from "./cards.js";
import * as motion from "./motion.js";
import { forgetPlaces } from "./places.js";
import { quip } from "./quips.js";

/** @import { Callout, Cue } from "../types.js" */

/** Under three a second, however fast someone taps. */
const BETWEEN_FLASHES_MS = 350;
const CALLOUT_MS = 2200;
/** How long a taken pile stays to be read, if its last card or a slap has only just landed. */
const READING_MS = 600;

const callout = find(".callout");
let calloutTimer = 0;
let lastFlash = Number.NEGATIVE_INFINITY;
/** @type {Cue[]} */
let queued = [];

function hideCallout() {
  callout.hidden = true;
}

/** @param {Callout} cue */
function showCallout({ type, seat, title, detail, cards }) {
  // "Too late" keeps showing the pattern that it was too late for.
  const kept = type === "late" && !callout.hidden ? callout.querySelector(".minis") : null;
  const pattern = cards ? miniCards(cards) : kept;
  const clauses = detail
    .split(/(?<=ms,) /)
    .flatMap((clause) => [make("span", "clause", clause), " "]);
  const words = make("p", "", make("strong", "", title), make("span", "", ...clauses));
  callout.replaceChildren(...(pattern ? [pattern] : []), words);
  callout.dataset.kind = type === "slap" && seat === 0 ? "won" : type;
  callout.hidden = false;
  clearTimeout(calloutTimer);
  calloutTimer = window.setTimeout(hideCallout, CALLOUT_MS);
}

function mayFlash() {
  if (performance.now() - lastFlash < BETWEEN_FLASHES_MS) return false;
  lastFlash = performance.now();
  return true;
}

/**
 * @param {Cue} cue
 * @param {Cue[]} batch
 */
function animate(cue, batch) {
  if (cue.type === "deal") motion.deal(current.view.seats.length);
  else if (cue.type === "lay") motion.lay(cue.seat);
  else if (cue.type === "pay") motion.pay(cue.seat, cue.to);
  else if (cue.type === "take") motion.take(cue, batch.length > 1 ? READING_MS : 0);
  else if (cue.type !== "late" && mayFlash()) motion.hand(cue.seat, cue.type === "slap");
}

function perform() {
  const batch = queued;
  queued = [];
  for (const cue of batch) {
    if ("title" in cue) showCallout(cue);
    // Beside a pile that could hold a pattern, the last one's name would invite a slap.
    if (cue.type === "lay" && current.view.pile.faceUp > 1 && callout.dataset.kind !== "foul")
      hideCallout();
    if (motion.motionIsOn()) animate(cue, batch);
    if (cue.type === "take")
      quip(
        cue,
        batch.some(({ type }) => type === "slap"),
      );
    playSound(cue.type);
    if ((cue.type === "slap" || cue.type === "foul") && cue.seat === 0) vibrate(cue.type);
  }
}

export function performCues() {
  new ResizeObserver(forgetPlaces).observe(find(".table"));
  onReply(({ cues, setup }) => {
    if (setup) {
      forgetPlaces();
      queued = []; // they may be of a table that has gone
      if (cues.length) hideCallout();
    }
    if (cues.length && !queued.length) requestAnimationFrame(perform);
    queued.push(...cues);
  });
}
