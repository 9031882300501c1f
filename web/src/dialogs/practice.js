// The Practice dialog, with the daily deal and the drill, and a drill's result.

import { html, nothing } from "lit-html";
import { closeDialog } from "../dialog.js";
import { ask } from "../engine/engine.js";
import { hold } from "../engine/pauses.js";
import { share } from "../platform/share.js";
import { addressWith, openGame } from "../platform/tabs.js";
import { focusTable } from "../table/input.js";
import { button, checkbox, disclosure, example, ms, show, tiles, update } from "./frame.js";

/** @import { DrillResult, Practice } from "../types.js" */

/**
 * @param {string} date
 * @param {string} result
 */
export const shareDaily = (date, result) => share(addressWith([["daily", date]]), result);

function backToTable() {
  closeDialog();
  focusTable();
  hold("player", false);
}

/** @param {string[]} patterns */
function startDrill(patterns) {
  if (!ask("start_drill", { patterns })?.refusal) backToTable();
}

/** @param {Practice["daily"]} daily */
function dailyDeal({ date, patterns, limit, streak, result }) {
  const play = () => openGame([["daily", date]]).then(backToTable);
  return html`
    <h3>Daily deal <small>${date}</small></h3>
    <p class="hint">The same cards and rules for everyone today, for ${limit} cards at most. Your first result counts.</p>
    <p class="row">${patterns.map((each) => html`<span class="legend-item">${example(each.example)} ${each.call}</span>`)}</p>
    ${result ? html`<p class="aside daily-result">${result}</p>` : nothing}
    <div class="row">
      ${button(result ? "Replay today’s deal" : "Play today’s deal", play, !result)}
      ${result ? button("Share result", () => shareDaily(date, result)) : nothing}
      <span class="hint">Streak: ${streak} ${streak === 1 ? "day" : "days"}</span>
    </div>
  `;
}

export function practice() {
  const offer = ask("practice")?.answer;
  if (!offer) return;
  const chosen = new Set(offer.inPlay);
  const labels = (/** @type {string[]} */ names) =>
    offer.patterns.flatMap(({ name, label }) => (names.includes(name) ? [label] : [])).join(", ");
  const choices = disclosure(
    "Choose patterns",
    () => html`
      <div class="options">
        ${offer.patterns.map(({ name, label, example: cards }) =>
          checkbox(
            { id: `drill-${name}`, label, on: chosen.has(name), aside: example(cards) },
            () => {
              if (!chosen.delete(name)) chosen.add(name);
              update();
            },
          ),
        )}
      </div>
    `,
  );
  show(
    "Practice",
    () => html`
      ${dailyDeal(offer.daily)}
      <h3>Drill ${offer.bestDrill ? html`<small>best ${offer.bestDrill}</small>` : nothing}</h3>
      <p class="hint">A minute of cards with no opponent, and near misses to catch you out. Your game waits.</p>
      <div class="option">
        <p class="option-words">${labels([...chosen]) || "No pattern chosen"}</p>
        ${button("Start drill", () => startDrill([...chosen]))}
      </div>
      ${
        offer.weakest.length
          ? html`
            <div class="option">
              <p class="option-words">${labels(offer.weakest)}</p>
              ${button("Drill my weakest", () => startDrill(offer.weakest))}
            </div>`
          : nothing
      }
      ${choices()}
    `,
  );
}

/** @param {DrillResult} result */
export function drillResult({
  score,
  best,
  recent,
  hits,
  missed,
  wrong,
  accuracy,
  median,
  patterns,
}) {
  const leave = () => {
    ask("leave_drill");
    backToTable();
  };
  show(
    score > best ? "A new best!" : "Drill over",
    () => html`
      ${tiles([
        ["Score", score],
        ["Median", ms(median)],
        ["Accuracy", `${accuracy}%`],
      ])}
      ${tiles([
        ["Slapped", hits],
        ["Missed", missed],
        ["Wrong", wrong],
      ])}
      <p class="hint">
        Quicker slaps score more, and the total is scaled by your accuracy.
        ${recent.length ? `Before this: ${recent.join(", ")}. Best: ${Math.max(best, score)}.` : nothing}
      </p>
    `,
    () =>
      html`${button("Back to your game", leave)} ${button("Drill again", () => startDrill(patterns), true)}`,
  );
}
