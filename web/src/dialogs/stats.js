// The Stats dialog. The engine works out every figure.

import { html, nothing } from "lit-html";
import { find } from "../dom.js";
import { ask } from "../engine/engine.js";
import { chart } from "./chart.js";
import { button, example, ms, show, tiles } from "./frame.js";

/** @import { Stats } from "../types.js" */

/** @param {Pick<Stats, "trend" | "skills">} stats */
function trendChart({ trend, skills }) {
  if (trend.length < 2) {
    return html`<p class="hint">After two games with a slap in them, a chart here compares you with the computers.</p>`;
  }
  return chart({
    description: `Your median reaction in each recent game, from ${trend[0]} ms to ${trend.at(-1)} ms.`,
    x: trend.map((_, index) => index + 1),
    xLabel: "Recent games, oldest first",
    lines: [
      { label: "You", values: trend, main: true },
      ...skills.map((skill) => ({ label: skill.label, values: trend.map(() => skill.ms) })),
    ],
  });
}

/**
 * @param {string[]} headings
 * @param {unknown[][]} rows
 */
const table = (headings, rows) => html`
  <table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
    </tbody>
  </table>
`;

/** @param {Stats} stats */
const figures = ({ slaps, patterns, results, recentMedian, trend, skills }) => html`
  <h3>Reaction time${recentMedian ? html` <small>lately ${ms(recentMedian)}</small>` : nothing}</h3>
  ${trendChart({ trend, skills })}
  ${
    patterns.length
      ? table(
          ["Pattern", "Median", "Best"],
          patterns.map((each) => [
            html`<span class="legend-item">${example(each.example)} <span class="label">${each.label}</span></span>`,
            ms(each.median),
            ms(each.best),
          ]),
        )
      : nothing
  }
  <h3>Slaps</h3>
  ${tiles([
    ["Won", slaps.won],
    ["Lost", slaps.lost],
    ["Missed", slaps.missed],
    ["Wrong", slaps.wrong],
  ])}
  <p class="hint">Lost means too late. Those reactions count in your medians; guesses do not.</p>
  <h3>Results</h3>
  ${table(
    ["Against", "Won", "Played"],
    results.map(({ skill, wins, games }) => [skill, wins, games]),
  )}
  <div class="row">${button("Reset stats", confirmReset)}</div>
`;

const empty = html`<p class="empty">Finish a game, and your results and reaction times will be here.</p>`;

export function stats() {
  const report = ask("stats")?.answer;
  if (report) show("Stats", () => (report.games ? figures(report) : empty));
}

function confirmReset() {
  const back = () => {
    stats();
    find("#dialog-title").focus();
  };
  const reset = () => {
    ask("reset_stats");
    back();
  };
  show(
    "Reset your stats?",
    () =>
      html`<p>This erases your results, reaction times, drill scores and daily streak. Only a backup can bring them back.</p>`,
    () => html`${button("Erase them", reset)} ${button("Keep them", back, true)}`,
  );
  find("#dialog [data-focus]").focus();
}
