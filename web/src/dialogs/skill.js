// The custom skill: computers with any mean reaction.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../words.js";
import { button, fieldOf, onEnter } from "./controls.js";
import { ms } from "./figures.js";
import { show } from "./frame.js";

/** @import { App } from "../shell.js" */

/** @param {App} app */
export function customSkill(app) {
  const offer = app.ask("custom_skill")?.answer;
  if (!offer) return;
  const { match, range, skills } = offer;
  let mean = String(offer.mean);

  function apply() {
    if (!app.ask("set_custom_skill", { ms: mean })?.refusal) app.close();
  }

  show(app, "skill", (sheet) => {
    /** @param {string | number | null} value */
    function set(value) {
      mean = String(value);
      sheet.redraw();
    }
    const onInput = (/** @type {Event} */ event) => set(fieldOf(event).value);
    const marks = skills.map(
      (skill) => html`
        <button class="button stacked" aria-pressed=${mean === String(skill.ms)} @click=${() => set(skill.ms)}>
          ${skill.label} <small>${ms(skill.ms)}</small>
        </button>
      `,
    );
    return {
      title: t("skill-dialog.title"),
      body: html`
        <div class="option">
          <div class="option-words">
            <label for="mean">${t("skill-dialog.mean")}</label>
            <p class="hint">${t("skill-dialog.hint")}</p>
          </div>
          <input type="number" id="mean" min=${range[0]} max=${range[1]} .value=${live(mean)} @input=${onInput} @keydown=${onEnter(apply)}>
        </div>
        <input type="range" aria-label=${t("skill-dialog.slider")} min=${range[0]} max=${range[1]} step="10" .value=${live(mean)} @input=${onInput}>
        <div class="marks">${marks}</div>
        <div class="aside">
          <p>${match ? t("skill-dialog.match", { ms: match }) : t("skill-dialog.no-match")}</p>
          <button class="button" id="match-me" ?disabled=${!match} @click=${() => set(match)}>${t("skill-dialog.match-me")}</button>
        </div>
      `,
      footer: button("use-skill", t("skill-dialog.use"), apply, "main"),
    };
  });
}
