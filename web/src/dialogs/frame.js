// What every dialog shares: its frame, its redrawing and its controls.

import { html, nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { closeDialog, dialog } from "../dialog.js";
import { onSetup } from "../engine/engine.js";
import { miniCards } from "../table/cards.js";

/** @import { TemplateResult } from "lit-html" */
/** @import { MarkedCard } from "../types.js" */

/** @type {{title: string, body: () => TemplateResult, footer?: () => TemplateResult} | undefined} */
let showing;

/** @param {string} name */
export const icon = (name) =>
  html`<svg class="icon" aria-hidden="true"><use href="#art-${name}"></use></svg>`;

/** @param {MarkedCard[]} cards */
export const example = (cards) =>
  guard([JSON.stringify(cards)], () => (cards.length ? miniCards(cards) : nothing));

export function update() {
  const content =
    showing &&
    html`
      <div class="dialog-head">
        <h2 id="dialog-title" tabindex="-1" ?data-focus=${!showing.footer}>${showing.title}</h2>
        <button class="tool" aria-label="Close" @click=${closeDialog}>${icon("x")}</button>
      </div>
      <div class="notices" role="alert"></div>
      <div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">${showing.body()}</div>
      ${showing.footer ? html`<div class="dialog-foot row">${showing.footer()}</div>` : nothing}
    `;
  render(keyed(showing, content), dialog);
}

/**
 * @param {string} title
 * @param {() => TemplateResult} body Called again on each `update`, and when a setting changes.
 * @param {() => TemplateResult} [footer] Holds the button that takes focus, marked `main`.
 */
export function show(title, body, footer) {
  showing = { title, body, footer };
  update();
}

onSetup(() => showing && update());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  showing = undefined;
  update();
});

/**
 * A button, with `main` on the one that most people want.
 * @param {unknown} label
 * @param {() => unknown} act
 */
export const button = (label, act, main = false) =>
  html`<button class="button ${main ? "primary" : ""}" ?data-focus=${main} @click=${act}>${label}</button>`;

/**
 * @param {{id: string, label: string, hint?: unknown, on: boolean, disabled?: boolean, aside?: unknown}} box
 * @param {(value: "on" | "off") => unknown} onChange
 */
export const checkbox = ({ id, label, hint, on, disabled = false, aside }, onChange) => html`
  <div class="option">
    <input type="checkbox" id=${id} .checked=${live(on)} ?disabled=${disabled}
      aria-describedby=${hint ? `${id}-hint` : nothing} @change=${() => onChange(on ? "off" : "on")}>
    <div class="option-words">
      <label for=${id}>${label}</label>
      ${hint ? html`<p class="hint" id="${id}-hint">${hint}</p>` : nothing}
    </div>
    ${aside}
  </div>
`;

/** @param {[string, unknown][]} figures */
export const tiles = (figures) => html`
  <dl class="tiles">${figures.map(([name, figure]) => html`<div><dt>${name}</dt><dd>${figure}</dd></div>`)}</dl>
`;

/** @param {number | null} time */
export const ms = (time) => (time === null ? "–" : `${time} ms`);

/**
 * A section that is drawn only once it has been opened.
 * @param {string} title
 * @param {() => unknown} content
 */
export function disclosure(title, content) {
  let open = false;
  const onToggle = (/** @type {Event} */ { target }) => {
    open = /** @type {HTMLDetailsElement} */ (target).open;
    update();
  };
  return () =>
    html`<details @toggle=${onToggle}><summary>${title}</summary>${open ? content() : nothing}</details>`;
}
