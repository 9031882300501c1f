// What follows the last card of a game or a drill.

import { openDialog } from "../dialog.js";
import { find } from "../dom.js";
import { ask, current, onReply } from "../engine/engine.js";
import { afterNextFrame } from "../engine/scheduler.js";
import { tellHost } from "../platform/host.js";
import { playSound, vibrate } from "../platform/sound.js";
import { inTurn } from "../platform/tabs.js";
import { celebrate, motionIsOn } from "./motion.js";

/** Long enough to see the last slap, and for a finger that is still tapping to stop. */
const BEFORE_DIALOG_MS = 1100;

const resultButton = find("#result");
/** The game or drill whose end has been handled. */
let ended = "";
let announced = "";
let timer = 0;
/** @type {(() => void) | undefined} */
let showResult;

const playing = () => `${current.view.mode} ${current.setup.game}`;

/** @param {Parameters<typeof openDialog>[0]} fill */
function offerResult(fill) {
  showResult = () => openDialog(fill);
  timer = window.setTimeout(() => {
    resultButton.hidden = false;
    if (!find("#dialog[open]")) showResult?.();
  }, BEFORE_DIALOG_MS);
}

function finishGame() {
  const review = ask("finish")?.answer;
  if (!review) return;
  offerResult((dialogs) => dialogs.review(review));
  if (announced === current.setup.game) return; // back from a drill
  announced = current.setup.game;
  const { won, winners, reason, cardsLaid } = review;
  tellHost("game-over", { won, winners, reason, cardsLaid, seed: Number(current.setup.seed) });
  playSound(won ? "win" : "loss");
  if (won) vibrate("win");
  if (won && motionIsOn()) celebrate();
}

function finishDrill() {
  const result = ask("finish_drill")?.answer;
  playSound("win");
  if (result) offerResult((dialogs) => dialogs.drillResult(result));
}

export function followEndings() {
  resultButton.addEventListener("click", () => showResult?.());
  onReply(({ view }) => {
    const over = view.phase === "over" ? playing() : "";
    if (over === ended) return;
    ended = over;
    clearTimeout(timer);
    resultButton.hidden = true;
    if (!over) return;
    // Counting reads all of the stats, so it waits until the last move is on screen.
    const finish = view.mode === "game" ? finishGame : finishDrill;
    afterNextFrame(() => inTurn(() => over === ended && finish()));
  });
}
