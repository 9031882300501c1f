// Which game this page has open: in its address, and as far as other tabs and frames can tell.

import { ask, current, onReply, onSetup, stop } from "../engine/engine.js";
import { afterNextFrame } from "../engine/scheduler.js";
import { onWriteElsewhere } from "./storage.js";

/** @import { Pairs } from "../types.js" */

const GAME_LOCK = "ersgame:game:";

/**
 * Runs a task while no other tab runs one. Without Web Locks it simply runs.
 * @template T
 * @param {(openElsewhere: string[]) => T} task
 * @returns {Promise<T>}
 */
export async function inTurn(task) {
  const unlock = await lock("ersgame:turn", "exclusive");
  try {
    const held = unlock ? ((await navigator.locks.query()).held ?? []) : [];
    const open = held.flatMap(({ name }) => name?.split(GAME_LOCK).slice(1) ?? []);
    return task(open.filter((game) => game !== claimed));
  } finally {
    claim.then(() => unlock?.()); // the next tab must see the game that this one has just opened
  }
}

/**
 * @param {string} name
 * @param {LockMode} mode
 * @returns {Promise<(() => void) | undefined>} Releases the lock, if there are locks here.
 */
function lock(name, mode) {
  return new Promise((granted) => {
    if (!navigator.locks) return granted(undefined);
    // A tab that froze while it held the lock must not hold up this one for ever.
    const options = { mode, signal: AbortSignal.timeout(3000) };
    navigator.locks
      .request(name, options, () => new Promise((release) => granted(() => release(null))))
      .catch(() => granted(undefined));
  });
}

let claimed = "";
/** @type {ReturnType<typeof lock>} */
let claim = Promise.resolve(undefined);

/** @param {string} game */
function claimGame(game) {
  if (game === claimed) return;
  claimed = game;
  claim.then((release) => release?.());
  claim = game ? lock(GAME_LOCK + game, "shared") : Promise.resolve(undefined);
}

/**
 * Opens the game that these address parameters lead to.
 * @param {Pairs} params
 * @param {string | null} [prefer] The game to choose if several fit.
 */
export const openGame = (params, prefer = null) =>
  inTurn((busy) => ask("open", { params, busy, prefer, framed: window.parent !== window }));

export const openAddress = () =>
  openGame([...new URLSearchParams(location.search)], history.state?.game);

/** @param {Pairs} params */
export function addressWith(params) {
  const url = new URL(location.href);
  url.search = String(new URLSearchParams(params)).replaceAll("%2F", "/");
  return url.href;
}

export function followOpenGame() {
  onSetup(({ game, address }) => {
    claimGame(game);
    const url = addressWith(address);
    try {
      if (url !== location.href || history.state?.game !== game)
        history.replaceState({ game }, "", url);
    } catch {
      // It throws in srcdoc frames, and in Safari if called often. The game is saved regardless.
    }
  });
  onReply(({ tidy }) => tidy && afterNextFrame(() => ask("tidy")));
  onWriteElsewhere((key, removed) => {
    if (!current.setup) return;
    if (key === `game:${current.setup.game}` && !removed) {
      claimGame("");
      stop("This game is open in another tab", "It runs in one place at a time.", "Play it here");
    } else if (key === "stats") {
      ask("refresh");
    }
  });
  // A page kept for the Back button has missed whatever other tabs did meanwhile.
  addEventListener("pageshow", (event) => event.persisted && openAddress());
}
