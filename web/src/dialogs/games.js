// Your games: every unfinished game, and the last result.

import { html, nothing } from "lit-html";
import { t } from "../words.js";
import { deletableRows } from "./controls.js";
import { show } from "./frame.js";
import { emptyState, icon } from "./pictures.js";

/** @import { App } from "../shell.js" */
/** @import { GameRow } from "../types.js" */

/**
 * @param {App} app
 * @param {GameRow} game
 * @param {string} picture
 */
const gameButton = (app, { id, title, seats, progress, age, onTable }, picture) => html`
  <button class="game" data-game=${id} @click=${() => app.resumeGame(id)}>
    <span class="game-go">${icon(picture)}</span>
    <b>${title}</b>
    <span class="game-seats">
      ${seats.map(
        ([name, cards]) => html`
        <span role="img" aria-label=${t("games-dialog.seat", { name, cards })}>
          <bdi>${name}</bdi> <span class="game-cards">${cards}</span>
        </span>
      `,
      )}
    </span>
    <span class="hint"><span>${progress}</span> <span>${onTable ? t("games-dialog.on-table") : age}</span></span>
  </button>
`;

/** @param {App} app */
export function yourGames(app) {
  const row = deletableRows();
  show(app, "games", (sheet) => {
    const list = app.ask("your_games")?.answer;
    if (!list) return;
    const { games, lastResult } = list;
    const rows = games.map((game) => {
      const content = gameButton(app, game, "play");
      if (game.onTable) return html`<li class="entry current">${content}</li>`;
      const remove = () => sheet.send("delete_game", { game: game.id });
      return row(sheet, { key: game.id, name: game.title, remove }, content);
    });
    return {
      title: t("games-dialog.title"),
      body: html`
        ${
          lastResult
            ? html`
              <h3>${t("games-dialog.last-result")}</h3>
              <div class="entry" id="last-result">${gameButton(app, lastResult, "chart-line")}</div>
              <h3>${t("games-dialog.unfinished")}</h3>`
            : nothing
        }
        ${games.length ? html`<ul class="entries">${rows}</ul>` : emptyState(t("games-dialog.empty"))}
      `,
    };
  });
}
