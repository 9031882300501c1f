// The end dialog: who won, and a look back over the game.

import { html, nothing } from "lit-html";
import { closeDialog } from "../dialog.js";
import { current } from "../engine/engine.js";
import { openGame } from "../platform/tabs.js";
import { change, newGame } from "../table/toolbar.js";
import { chart } from "./chart.js";
import { button, show } from "./frame.js";
import { shareDaily } from "./practice.js";
import { replays } from "./replay.js";

/** @import { Review } from "../types.js" */

/** @param {Review} review */
function cardsOverTime({ chart: [laid, ...hands], names }) {
  const ends = names.map((name, seat) => `${name} from ${hands[seat][0]} to ${hands[seat].at(-1)}`);
  return chart({
    description: `Cards held through the game: ${ends.join(", ")}.`,
    x: laid,
    xLabel: "Cards laid",
    lines: names.map((label, seat) => ({ label, values: hands[seat], main: seat === 0 })),
    fromZero: true,
  });
}

/** @param {NonNullable<Review["suggestion"]>} suggestion */
function suggest({ value, label, why }) {
  const accept = () => {
    change("skill", value);
    newGame();
  };
  return html`<div class="option aside"><p class="option-words">${why}</p>${button(`Try ${label}`, accept)}</div>`;
}

/** @param {NonNullable<Review["daily"]>} daily */
const dailyResult = ({ streak, text }) => html`
  <div class="option aside">
    <p class="option-words">Daily deal done. Your streak: ${streak}.</p>
    ${button("Share result", () => shareDaily(current.setup.daily, text))}
  </div>
`;

async function resumeOtherGame() {
  await openGame([]);
  closeDialog();
}

/** @param {Review} result */
export function review(result) {
  const moments = replays(result.moments);
  show(
    `${result.headline}${result.won ? "!" : ""}`,
    () => html`
      <p>${result.detail}</p>
      ${result.daily ? dailyResult(result.daily) : nothing}
      ${result.suggestion ? suggest(result.suggestion) : nothing}
      ${moments()}
      <h3>Cards held</h3>
      ${cardsOverTime(result)}
    `,
    () => html`
      ${result.hasOtherGame ? button("Back to your game", resumeOtherGame) : nothing}
      ${button("Play again", newGame, true)}
    `,
  );
}
