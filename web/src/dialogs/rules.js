// The Rules dialog: the summary and six boxes for a newcomer, then presets, then everything else.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { current } from "../engine/engine.js";
import { change } from "../table/toolbar.js";
import { checkbox, disclosure, example, show } from "./frame.js";

/** @import { Option } from "../types.js" */

const dealsAgain = html`<span class="badge">Deals a new game</span>`;

/** @param {Option} option */
function control(option) {
  const { name, label, value, obstacle } = option;
  const id = `rule-${name}`;
  const warning = obstacle
    ? html`<span class="badge">${obstacle}</span>`
    : option.dealsAgain
      ? dealsAgain
      : nothing;
  const hint = html`${option.hint} ${warning}`;
  const aside = example(option.example);
  if (option.isSwitch) {
    const box = { id, label, hint, aside, on: value === "on", disabled: obstacle !== "" };
    return checkbox(box, (to) => change(name, to));
  }
  const onChange = (/** @type {Event} */ { target }) =>
    change(name, /** @type {HTMLSelectElement} */ (target).value);
  return html`
    <div class="option">
      <div class="option-words"><label for=${id}>${label}</label><p class="hint" id="${id}-hint">${hint}</p></div>
      ${aside}
      <select id=${id} aria-describedby="${id}-hint" @change=${onChange}>
        ${option.choices.map(([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${text}</option>`)}
      </select>
    </div>
  `;
}

/** @param {string} group */
const controls = (group) =>
  html`<div class="options">${current.setup.options.filter((option) => option.group === group).map(control)}</div>`;

function houseRules() {
  const groups = new Set(current.setup.options.map((option) => option.group));
  groups.delete("Toolbar");
  groups.delete("Boxes");
  return [...groups].map((group) => html`<h3>${group}</h3>${controls(group)}`);
}

const presets = () =>
  current.setup.presets.map(
    ({ name, label, active, dealsAgain: deals }) => html`
      <button class="button preset" aria-pressed=${active} @click=${() => change("preset", name)}>
        ${label}${deals ? html` <small>Deals again</small>` : nothing}
      </button>
    `,
  );

export function rules() {
  const more = disclosure("More house rules", houseRules);
  show(
    "Rules",
    () => html`
      <ul class="summary">${current.setup.summary.map((line) => html`<li>${line}</li>`)}</ul>
      ${controls("Boxes")}
      <h3>Presets</h3>
      <div class="presets">${presets()}</div>
      ${more()}
    `,
  );
}
