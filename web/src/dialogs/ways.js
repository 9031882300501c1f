// Ways to play, with the cards of the daily deal and the drill.

import { html, nothing } from "lit-html";
import { t } from "../words.js";
import { button, checkbox } from "./controls.js";
import { whole } from "./figures.js";
import { show } from "./frame.js";
import { ladder } from "./ladder.js";
import { people } from "./people.js";
import { example, icon } from "./pictures.js";
import { SCENES } from "./scenes.js";

/** @import { App } from "../shell.js" */

/**
 * @param {keyof typeof SCENES} name
 * @param {string} label
 * @param {unknown} about
 * @param {() => unknown} choose
 */
const way = (name, label, about, choose) => html`
  <div class="way" data-way=${name}>
    <svg class="scene" viewBox="0 0 120 72" aria-hidden="true">${SCENES[name]}</svg>
    <button class="covering" id="way-${name}" aria-describedby="way-${name}-hint" @click=${() => choose()}>${label}</button>
    <p class="hint" id="way-${name}-hint">${about}</p>
  </div>
`;

/** @param {App} app */
export function ways(app) {
  show(app, "ways", (sheet) => {
    const offer = app.ask("ways")?.answer;
    if (!offer) return;
    const { result, streak } = offer.daily;
    async function withFriends() {
      await app.start("free", "friends");
      sheet.go(people);
    }
    const today = result
      ? html`<span class="badge">${icon("check")} ${t("ways-dialog.daily-done")}</span> ${streak}`
      : html`${t("ways-dialog.daily-about")} <span class="badge">${streak}</span>`;
    const rung = html`${t("ways-dialog.ladder-about")} <span class="badge">${offer.ladder}</span>`;
    return {
      title: t("ways-dialog.title"),
      body: html`
        <div class="ways">
          ${way("classic", t("ways-dialog.classic"), t("ways-dialog.classic-about"), () => app.start("free", "classic"))}
          ${way("friends", t("ways-dialog.friends"), t("ways-dialog.friends-about"), withFriends)}
          ${way("ladder", t("ways-dialog.ladder"), rung, () => sheet.go(ladder))}
          ${way("daily", t("ways-dialog.daily"), today, () => (result ? sheet.go(daily) : app.start("daily")))}
          ${way("drill", t("ways-dialog.drill"), t("ways-dialog.drill-about"), () => sheet.go(drill))}
          ${way("lesson", t("ways-dialog.lesson"), t("ways-dialog.lesson-about"), () => app.start("lesson"))}
        </div>
      `,
    };
  });
}

/**
 * The engine is never told which day to start, so this plays today's however long it stays open.
 * @param {App} app
 */
function daily(app) {
  show(app, "daily", () => {
    const offer = app.ask("ways")?.answer?.daily;
    if (!offer) return;
    const { date, about, patterns, streak, result } = offer;
    const play = () => app.start("daily");
    return {
      title: t("ways-dialog.daily"),
      back: ways,
      body: html`
        <p class="lead">${date} <span class="badge">${streak}</span></p>
        ${result ? html`<p class="shared-text">${result.text}</p>` : nothing}
        <p class="row patterns">${patterns.map((each) => html`<span class="pattern">${example(each.example)} ${each.label}</span>`)}</p>
        <p class="hint">${about}</p>
      `,
      footer: result
        ? [
            button("play-daily", t("ways-dialog.replay-daily"), play),
            button("share-result", t("result-dialog.share"), () => app.share(result), "main"),
          ]
        : button("play-daily", t("ways-dialog.play-daily"), play, "main"),
    };
  });
}

/** @param {App} app */
function drill(app) {
  const offer = app.ask("ways")?.answer?.drill;
  if (!offer) return;
  const { patterns, weakest, best } = offer;
  const chosen = new Set(offer.inPlay);
  const start = (/** @type {string[]} */ names) => app.start("drill", names.join(","));
  show(app, "drill", (sheet) => {
    const boxes = patterns.map(({ name, label, example: cards }) => {
      const hint = weakest.includes(name) ? t("ways-dialog.weak-pattern") : "";
      const box = { id: `drill-${name}`, label, hint, on: chosen.has(name), aside: example(cards) };
      return checkbox(box, () => {
        if (!chosen.delete(name)) chosen.add(name);
        sheet.redraw();
      });
    });
    return {
      title: t("ways-dialog.drill"),
      back: ways,
      body: html`
        <p>${t("ways-dialog.drill-hint")}</p>
        <h3>${t("ways-dialog.drill-patterns")} <small>${best ? t("ways-dialog.drill-best", { score: whole(best) }) : ""}</small></h3>
        <div class="options">${boxes}</div>
      `,
      footer: [
        weakest.length
          ? button("drill-weakest", t("ways-dialog.drill-weakest"), () => start(weakest))
          : nothing,
        button("start-drill", t("ways-dialog.start-drill"), () => start([...chosen]), "main"),
      ],
    };
  });
}
