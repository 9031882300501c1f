// What follows the last card of a game, a drill or the lesson.

import { find, setShown } from "../dom.js";
import { afterNextFrame } from "../engine/scheduler.js";
import { tellHost } from "../platform/host.js";

/** @import { App, Command } from "../shell.js" */
/** @import { Reply } from "../types.js" */

/** Long enough to see the last slap, and the win or the loss. */
const BEFORE_RESULT_MS = 2400;
/** A player who has pressed nothing for this long has stopped playing. */
const QUIET_MS = 1200;
const LEAVING_KEYS = ["Escape", "Tab"];

/** Returns what keeps the dialog from taking the taps and keys that were meant for the table. */
function createGuard() {
  const dialog = /** @type {HTMLDialogElement} */ (find("#dialog"));
  let lastPress = Number.NEGATIVE_INFINITY;
  let guarding = false;

  /** @param {boolean} now */
  function setGuarding(now) {
    guarding = now;
    dialog.toggleAttribute("data-guarded", now);
    dialog.style.pointerEvents = now ? "none" : "";
  }

  function guardUntilQuiet() {
    const left = lastPress + QUIET_MS - performance.now();
    setGuarding(left > 0);
    if (guarding) setTimeout(() => guarding && guardUntilQuiet(), Math.ceil(left));
  }

  /** @param {Event} event */
  function hear(event) {
    if (event instanceof KeyboardEvent && LEAVING_KEYS.includes(event.key)) {
      if (guarding) setGuarding(false);
      return;
    }
    if (dialog.open && !guarding) return;
    if (event.type !== "keyup") lastPress = performance.now();
    if (dialog.open) event.preventDefault();
  }

  for (const type of ["pointerdown", "keydown", "keyup"]) {
    addEventListener(type, hear, { capture: true });
  }
  dialog.addEventListener("close", () => dialog.open || setGuarding(false));
  return guardUntilQuiet;
}

/** @param {App} app */
export function createEnding(app) {
  const guardUntilQuiet = createGuard();
  /** The game whose end has been handled, while it is on the table. */
  let ended = "";
  let timer = 0;

  /** Counts the game, unless another has taken its place while this tab waited for its turn. */
  function finish(game = ended) {
    return app.inTurn(() => (game && game === ended ? app.ask("finish")?.answer : null));
  }

  async function showResult(onShown = () => {}) {
    const game = ended;
    const result = await finish();
    if (!result) return;
    await app.open((dialogs) => {
      dialogs.result(app, result);
      onShown();
    });
    if (game !== ended) app.close();
  }

  function offerResult() {
    setShown(find("#result"), true);
    if (!find("#dialog[open]")) showResult(guardUntilQuiet);
  }

  /** @param {boolean} justEnded */
  async function count(justEnded) {
    const seed = Number(app.setup.seed);
    const ending = (await finish())?.ending;
    if (ending && justEnded) tellHost("game-over", { ...ending, seed });
  }

  return {
    showResult: () => showResult(),

    /**
     * @param {Reply} reply
     * @param {Command} command
     */
    follow({ view, cues }, command) {
      const over = view.phase === "over" ? `${app.setup.mode} ${app.setup.game}` : "";
      const askedFor = over !== "" && command === "resume_game";
      if (over === ended && !askedFor) return;
      ended = over;
      clearTimeout(timer);
      setShown(find("#result"), askedFor);
      if (askedFor) {
        showResult();
      } else if (over) {
        // Counting reads all of the stats, so it waits until the last move is on screen.
        afterNextFrame(() => count(cues.some(({ type }) => type === "end")));
        timer = window.setTimeout(offerResult, BEFORE_RESULT_MS);
      }
    },
  };
}
