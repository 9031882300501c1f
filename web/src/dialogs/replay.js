// A game's best moments, replayed card by card.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { dialog } from "../dialog.js";
import { drawCard, fanOf } from "../table/cards.js";
import { icon, update } from "./frame.js";

/** @import { Moment } from "../types.js" */

const BETWEEN_CARDS_MS = 650;

/** @param {Moment[]} moments */
export function replays(moments) {
  /** @type {Moment | undefined} */
  let chosen;
  let step = 0;
  let timer = 0;

  /**
   * @param {Moment} moment
   * @param {number} to
   * @param {boolean} runOn
   */
  function go(moment, to, runOn) {
    chosen = moment;
    step = Math.max(0, Math.min(to, moment.frames.length - 1));
    clearTimeout(timer);
    if (runOn && step < moment.frames.length - 1) {
      timer = window.setTimeout(() => dialog.open && go(moment, step + 1, true), BETWEEN_CARDS_MS);
    }
    update();
  }

  /** @param {Moment} moment */
  function player(moment) {
    const { fan, text } = moment.frames[step];
    return html`
      <div class="replay">
        <button class="tool" aria-label="Previous card" @click=${() => go(moment, step - 1, false)}>${icon("chevron-left")}</button>
        ${guard([fan], () => fanOf(fan.map(drawCard)))}
        <button class="tool" aria-label="Next card" @click=${() => go(moment, step + 1, false)}>${icon("chevron-right")}</button>
        <p aria-live="polite">${text}</p>
      </div>
    `;
  }

  return () => html`
    <div class="moments">
      ${moments.map(
        (moment) => html`
          <button class="button moment" aria-pressed=${moment === chosen} @click=${() => go(moment, 0, true)}>
            <small>${moment.title}</small> <b>${moment.figure}</b> <small>${icon("play")} ${moment.who}</small>
          </button>
        `,
      )}
    </div>
    ${chosen ? player(chosen) : nothing}
  `;
}
