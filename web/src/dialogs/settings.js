// The Settings dialog: the table's look and sound, keys, backups and credits.

import { licences, version } from "built:licences";
import { html, nothing } from "lit-html";
import { ask, current, isHosted } from "../engine/engine.js";
import { keyName } from "../table/input.js";
import { backup } from "./backup.js";
import { button, checkbox, disclosure, show, update } from "./frame.js";

/** The action that is waiting for its new key. */
let rebinding = "";

/** @param {string} action */
function listenFor(action) {
  rebinding = action;
  update();
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const action = rebinding;
  if (!action || event.repeat || event.key === "Tab" || event.key === "Shift") return;
  event.preventDefault();
  listenFor("");
  if (event.key !== "Escape") ask("bind", { action, key: event.key.toLowerCase() });
  // Firefox clicks a button when Space lifts, even after this.
  addEventListener("keyup", (lifted) => lifted.preventDefault(), { once: true });
}

const keys = () => html`
  ${current.setup.keys.map(
    ({ action, label, keys: bound }) => html`
      <div class="option">
        <span class="option-words" id="key-${action}-label">${label}</span>
        <button class="button key" id="key-${action}" aria-labelledby="key-${action}-label key-${action}"
          @click=${() => listenFor(action)} @keydown=${takeKey}
          @blur=${() => rebinding === action && queueMicrotask(() => listenFor(""))}>
          ${rebinding === action ? "Press a key…" : bound.map(keyName).join(" or ")}
        </button>
      </div>
    `,
  )}
  <div class="row">${button("Use the usual keys", () => ask("reset_keys"))}</div>
`;

const credits = () => html`
  <p class="hint">
    Version ${version}. Runs Python with Pyodide. Card faces by Adrian Kennard (CC0). Emblems by
    Delapouite, Lorc and others at game-icons.net (CC BY 3.0). Icons by Lucide. Titles in Cinzel.
  </p>
`;

const offlineCopy = html`
  <h3>Play offline</h3>
  <p class="hint">The whole game in one file, which opens without a connection.</p>
  <div class="row"><a class="button" href="ers.html" download>Download ers.html</a></div>
`;

export function settings() {
  rebinding = "";
  const keyList = disclosure("Keys", keys);
  const notices = disclosure("Licences", () => html`<pre>${licences}</pre>`);
  show(
    "Settings",
    () => html`
      <div class="options">
        ${current.setup.preferences.map(({ name, ...box }) =>
          checkbox({ id: `prefer-${name}`, ...box }, (value) => ask("prefer", { name, value })),
        )}
      </div>
      ${keyList()} ${backup} ${isHosted() ? offlineCopy : nothing}
      <h3>Credits</h3>
      ${credits()} ${notices()}
    `,
  );
}
