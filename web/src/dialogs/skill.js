// The custom skill: computers with any mean reaction.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { closeDialog } from "../dialog.js";
import { ask, current } from "../engine/engine.js";
import { button, show, update } from "./frame.js";

export function customSkill() {
  const option = current.setup.options.find(({ name }) => name === "skill");
  const [fastest, slowest] = option?.range ?? [];
  const offer = ask("custom_skill")?.answer;
  if (!offer) return;
  let mean = String(offer.mean);

  /** @param {string | number | null} value */
  function set(value) {
    mean = String(value);
    update();
  }
  const onInput = (/** @type {Event} */ { target }) =>
    set(/** @type {HTMLInputElement} */ (target).value);
  function apply() {
    if (!ask("change", { name: "skill", value: mean })?.refusal) closeDialog();
  }

  show(
    "Custom skill",
    () => html`
      <div class="option">
        <div class="option-words">
          <label for="mean">Mean reaction in ms</label>
          <p class="hint">${offer.skills.map(({ label, ms }) => `${label} ${ms}`).join(", ")}.</p>
        </div>
        <input type="number" id="mean" min=${fastest} max=${slowest} .value=${live(mean)} @input=${onInput}
          @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && apply()}>
      </div>
      <input type="range" aria-label="Quicker or slower" min=${fastest} max=${slowest} step="10" .value=${live(mean)} @input=${onInput}>
      <div class="option">
        <p class="option-words hint">
          ${offer.match ? `An even match for your recent slaps is ${offer.match} ms.` : "Slap a few patterns first, so that there is something to match."}
          The skill never changes by itself.
        </p>
        <button class="button" ?disabled=${!offer.match} @click=${() => set(offer.match)}>Match me</button>
      </div>
    `,
    () => button("Use this skill", apply, true),
  );
}
