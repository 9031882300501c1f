// The page's one game timer, and the stamp that tells the engine when a card was on screen.

import { current, move, onReply } from "./engine.js";
import { interrupt } from "./pauses.js";

/** A touch takes up to this long to travel from the glass to the page. */
const INPUT_LAG_MS = 18;
/** A stall that ends this shortly before a move is due can still be holding a touch. */
const LOOKOUT_MS = 24;
const POLL_MS = 8;
/** A timer this late means that the page has stalled. */
const STALL_MS = 8;
/** After a stall, its backlog of touches takes up to this long to arrive. */
const BACKLOG_MS = 60;
/** A slow device is always a little stalled, and must still get on with the game. */
const MOST_STALLS = 4;
/** After a gap this long the page was frozen or throttled, and nobody was playing. */
const FROZEN_MS = 1000;

/** @type {number | null} */
let wake = null;
let timer = 0;
let plan = 0;
let stamping = false;

/** @param {number} time */
const taskAt = (time) =>
  new Promise((done) => setTimeout(done, Math.ceil(time - performance.now())));

/** @param {() => void} task */
export const afterNextFrame = (task) => requestAnimationFrame(() => setTimeout(task));

/**
 * A touch made before a computer's move must win even if it is delivered late. So the move waits
 * for a frame and for any touch on its way, and waits again after each stall.
 * @param {number} due
 * @param {number} since When this was meant to be called.
 */
async function letQueuedInputThrough(due, since) {
  let until = due + INPUT_LAG_MS;
  let expected = since;
  let stalls = 0;
  const drawn = new Promise((done) => afterNextFrame(() => done(null)));
  for (;;) {
    const now = performance.now();
    if (now - expected > STALL_MS && stalls++ < MOST_STALLS) {
      until = Math.max(until, now + Math.min(BACKLOG_MS, 3 * (now - expected)));
    }
    if (now >= until) return drawn; // frames stop in a hidden page, and so must the game
    expected = Math.min(now + POLL_MS, until);
    await taskAt(expected);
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
      await letQueuedInputThrough(due, Math.max(lastAwake, due - LOOKOUT_MS));
      if (thisPlan !== plan) return;
      wake = null;
      const frozen = performance.now() - Math.max(due, lastAwake) > FROZEN_MS;
      if (frozen && current.view.phase === "playing") interrupt(Math.min(lastAwake, due - 1));
      else move("tick", due);
    },
    Math.ceil(due - LOOKOUT_MS - lastAwake),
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
