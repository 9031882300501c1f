// The line to the Python engine. Everything that the page shows comes from its replies.

import * as storage from "../platform/storage.js";

/** @import { Answers, Boot, Reply, Setup, View } from "../types.js" */

/** @type {Boot} */
let boot;
let stopped = false;
/** @type {((reply: Reply) => void)[]} */
const listeners = [];

/** From the latest reply. Set by the first command, `open`. */
export const current = /** @type {{view: View, setup: Setup}} */ ({});

/** @param {Boot} started */
export function connect(started) {
  boot = started;
}

/** False in the single file. */
export const isHosted = () => boot.hosted;

/** @param {(reply: Reply) => void} listener */
export function onReply(listener) {
  listeners.push(listener);
}

/** @param {(setup: Setup) => void} listener */
export function onSetup(listener) {
  onReply(({ setup }) => setup && listener(setup));
}

/**
 * Takes no more commands, so that nothing more is stored.
 * @type {Boot["halt"]}
 */
export function stop(title, cause, action) {
  stopped = true;
  boot.halt(title, cause, action);
}

/** @param {object} request */
function exchange(request) {
  if (stopped) return undefined;
  /** @type {Reply} */
  let reply;
  try {
    reply = JSON.parse(boot.call(JSON.stringify(request)));
  } catch (error) {
    const cause = String(error).trim().split("\n").at(-1);
    stop("Something went wrong", `Your game is saved up to its last move. The cause: ${cause}`);
    return undefined;
  }
  storage.write(reply.writes);
  current.view = reply.view;
  current.setup = reply.setup ?? current.setup;
  for (const listener of listeners) listener(reply);
  return reply;
}

/**
 * A move or a tick of the game in play. These read nothing from storage, to stay quick.
 * @param {"play" | "slap" | "decline" | "tick" | "shown" | "skip" | "pause" | "resume"} command
 */
export function move(command, at = performance.now()) {
  exchange({ command, at });
}

/** @param {string} scene */
export function rehearse(scene) {
  exchange({ command: "rehearse", args: { scene }, at: performance.now() });
}

/**
 * Any other command. Undefined once the engine has stopped.
 * @template {string} Command
 * @param {Command} command
 * @param {object} [args]
 */
export function ask(command, args = {}) {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
  const request = { command, args, at: performance.now(), today, stored: storage.readAll() };
  return /** @type {Reply<Answers[Command]> | undefined} */ (exchange(request));
}

/** @param {string} name */
export const prefers = (name) =>
  current.setup.preferences.some((each) => each.name === name && each.on);
