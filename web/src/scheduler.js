// The page's one game timer, and the stamp that tells the engine when a card was on screen.

import { current, move, onReply } from "./engine.js";
import { interrupt } from "./pauses.js";

/** A touch takes about this long to travel from the glass to the page. */
const INPUT_LAG_MS = 12;
/** After a stall, a backlog of touches takes longer still. */
const BACKLOG_MS = 50;
const STALL_MS = 36;
const MOST_WAITS = 4;
/** After a gap this long the page was frozen or throttled, and nobody was playing. */
const FROZEN_MS = 1000;

/** @type {number | null} */
let wake = null;
let timer = 0;
let plan = 0;
let stamping = false;

const nextFrame = () => new Promise(requestAnimationFrame);
/** @param {number} time */
const taskAt = (time) =>
  new Promise((done) => setTimeout(done, Math.ceil(time - performance.now())));

/** @param {() => void} task */
export const afterNextFrame = (task) => requestAnimationFrame(() => setTimeout(task));

/**
 * A touch made before a computer's move must win even if it is delivered late, so give the
 * browser a frame to hand over what it holds, and another after each stall.
 * @param {number} due
 */
async function letQueuedInputThrough(due) {
  let until = due + INPUT_LAG_MS;
  for (let wait = 0; wait < MOST_WAITS; wait++) {
    await nextFrame();
    await taskAt(until);
    if (performance.now() - until < STALL_MS) return;
    until = performance.now() + BACKLOG_MS;
  }
}

/** @param {number | null} due */
function wakeAt(due) {
  if (due === wake) return;
  wake = due;
  clearTimeout(timer);
  const thisPlan = ++plan;
  if (due === null) return;
  const lastAwake = performance.now();
  timer = window.setTimeout(
    async () => {
      await letQueuedInputThrough(due);
      if (thisPlan !== plan) return;
      wake = null;
      const frozen = performance.now() - Math.max(due, lastAwake) > FROZEN_MS;
      if (frozen && current.view.phase === "playing") interrupt(Math.min(lastAwake, due - 1));
      else move("tick", due);
    },
    Math.ceil(due - lastAwake),
  );
}

function stampNextFrame() {
  if (stamping) return;
  stamping = true;
  requestAnimationFrame(() => {
    stamping = false;
    move("shown");
  });
}

export function startScheduler() {
  onReply((reply) => {
    wakeAt(reply.wake);
    if (reply.stamp) stampNextFrame();
  });
}
