// Wires input, the engine, the table and storage together.

import { followDialog, openDialog } from "./dialog.js";
import { find } from "./dom.js";
import { ask, connect, current, move, onReply } from "./engine/engine.js";
import { hold, pauseWhenUnseen, togglePause } from "./engine/pauses.js";
import { afterNextFrame, startScheduler } from "./engine/scheduler.js";
import { warmUp } from "./engine/warm-up.js";
import { obeyHost, tellHost } from "./platform/host.js";
import { notify } from "./platform/notices.js";
import { prepareForOffline } from "./platform/offline.js";
import { followScreen, toggleFullscreen } from "./platform/screen.js";
import { unlockSoundOnGesture } from "./platform/sound.js";
import { followOpenGame, openAddress } from "./platform/tabs.js";
import { performCues } from "./table/cues.js";
import { followEndings } from "./table/ending.js";
import { listenForInput } from "./table/input.js";
import { startDrawing } from "./table/table.js";
import { drawToolbarOnSetup, enableToolbar, newGame } from "./table/toolbar.js";

function followReplies() {
  startDrawing();
  drawToolbarOnSetup();
  performCues();
  startScheduler(); // after the cues, so that its stamp is the last thing before the paint
  followOpenGame();
  followEndings();
  followScreen();
  onReply(({ notices, refusal }) => {
    for (const text of refusal ? [...notices, refusal] : notices) notify(text);
  });
}

function takeInput() {
  listenForInput({
    play: (at) => move("play", at),
    slap: (at) => move("slap", at),
    pass: (at) => move("decline", at),
    deal: newGame,
    pause: togglePause,
    fullscreen: toggleFullscreen,
  });
  find("#resume").addEventListener("click", () => hold("player", false));
  find("#skip").addEventListener("click", () => move("skip"));
  find("#leave-drill").addEventListener("click", () => ask("leave_drill"));
  enableToolbar();
  followDialog();
  pauseWhenUnseen();
  unlockSoundOnGesture();
  obeyHost({
    pause: () => hold("player", true),
    resume: () => hold("player", false),
    deal: newGame,
  });
}

/** A restored game has its lead-in first. */
function playWhenRunning() {
  if (current.view.phase === "playing") return move("play");
  let waiting = true;
  onReply(({ view, stamp }) => {
    if (!waiting || view.phase !== "playing" || stamp) return;
    waiting = false;
    queueMicrotask(() => move("play"));
  });
}

/** @param {import("./types.js").Boot} boot */
export async function start(boot) {
  connect(boot);
  followReplies();
  if (!(await openAddress())) return;
  takeInput();
  document.documentElement.dataset.state = "ready";
  tellHost("ready", { seed: Number(current.setup.seed) });

  const earlyRules = /** @type {HTMLDialogElement} */ (find("#early-rules"));
  if (earlyRules.open) {
    earlyRules.close();
    openDialog((dialogs) => dialogs.rules());
  }
  if (boot.deckWasTapped()) playWhenRunning();
  afterNextFrame(warmUp);
  if (boot.hosted) afterNextFrame(() => prepareForOffline(boot.lazyFiles));
}
