// localStorage, with memory standing in for whatever it will not take.

import { notify } from "./notices.js";

// Other projects on the same origin keep their own keys here too.
const PREFIX = "ersgame:";

/**
 * Writes that have not been stored yet, in order. Null removes the key.
 * @type {Map<string, string | null>}
 */
const pending = new Map();
let failing = false;

/** @param {boolean} now */
function setFailing(now) {
  if (now === failing) return;
  if (now) {
    notify(
      "Nothing is being saved: this browser’s storage is blocked or full. You can still play.",
    );
  }
  failing = now;
  document.documentElement.toggleAttribute("data-unsaved", now);
}

export function readAll() {
  /** @type {Map<string, string | null>} */
  const stored = new Map();
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) stored.set(key.slice(PREFIX.length), localStorage.getItem(key));
    }
  } catch {
    setFailing(true);
  }
  return Object.fromEntries(
    [...new Map([...stored, ...pending])].filter(([, text]) => text !== null),
  );
}

/** @param {[string, string | null][]} writes */
export function write(writes) {
  if (!writes.length) return;
  for (const [key, text] of writes) {
    pending.delete(key);
    pending.set(key, text);
  }
  try {
    // Stopping at the first failure means that a value is never removed before its copy is made.
    for (const [key, text] of pending) {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      pending.delete(key);
    }
    setFailing(false);
  } catch {
    setFailing(true);
  }
}

/** @param {(key: string, removed: boolean) => void} listener */
export function onWriteElsewhere(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length), newValue === null);
  });
}
