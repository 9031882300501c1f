// Draws each view at once, inside the input's handler. Motion is added on top, in cues.js.

import { art, find, findEach, make, redraw, setAttribute, setShown, setText } from "../dom.js";
import { onReply, onSetup, prefers } from "../engine/engine.js";
import { miniCards, useFourColours } from "./cards.js";
import { keyName } from "./input.js";
import { drawPile } from "./pile.js";
import { drawSeats } from "./seats.js";

/** @import { Setup, View } from "../types.js" */

const MOST_IN_LEGEND = 3;
const LONG_NEWS = 80;
const CURTAINS = { playing: "", paused: "Paused", "lead-in": "Get ready", over: "" };
/** @type {Record<string, string>} */
const FACT_ICONS = { clockwise: "rotate-cw", anticlockwise: "rotate-ccw", limit: "hourglass" };

const table = find(".table");
const parts = findEach({
  news: ".news",
  prompt: ".prompt",
  chances: ".chances",
  facts: ".house-facts",
  countdown: ".countdown",
  countdownBar: ".countdown-bar",
  countdownText: ".countdown-text",
  pile: "[data-pile]",
  curtain: ".curtain-title",
  legend: ".legend",
  skip: "#skip",
  leaveDrill: "#leave-drill",
  pass: "#pass",
});

/** @param {View} view */
function drawStatus({ news, bulletin, prompt }) {
  redraw(parts.news, [news, bulletin], () => [`${news} `]);
  parts.news.classList.toggle("long", news.length > LONG_NEWS);
  setText(parts.prompt, prompt);
}

/** @param {View} view */
function drawFacts({ chances, facts }) {
  setShown(parts.chances, chances > 0);
  redraw(parts.chances, chances, () => [
    ...Array.from({ length: chances }, () => make("i", "pip")),
    `${chances} ${chances === 1 ? "chance" : "chances"}`,
  ]);
  redraw(parts.facts, facts, () =>
    facts.map(({ kind, text }) => {
      const icon = kind in FACT_ICONS ? [art(FACT_ICONS[kind], "icon")] : [];
      return make("span", `fact ${kind}`, ...icon, make("span", "", text));
    }),
  );
}

/** @type {Animation | undefined} */
let draining;

/** @param {View} view */
function drawCountdown({ countdown, phase }) {
  setShown(parts.countdown, countdown !== null);
  draining?.cancel();
  draining = undefined;
  if (!countdown) return;
  const { total, left, running, text } = countdown;
  const bar = parts.countdownBar;
  setText(parts.countdownText, text);
  bar.style.transform = `scaleX(${left / total})`;
  if (running && phase === "playing") {
    draining = bar.animate({ transform: "scaleX(0)" }, { duration: left, fill: "forwards" });
  }
}

/** @param {View} view */
function drawView(view) {
  setAttribute(table, "data-mode", view.mode);
  setAttribute(table, "data-phase", view.phase);
  table.classList.toggle("can-play", view.canPlay);
  table.classList.toggle("can-slap", view.canSlap);
  table.classList.toggle("can-pass", view.canPass);
  drawSeats(view.seats);
  drawPile(view.pile);
  setAttribute(parts.pile, "aria-label", CURTAINS[view.phase] ? "Pile, hidden" : view.pile.label);
  drawStatus(view);
  drawFacts(view);
  drawCountdown(view);
  setText(parts.curtain, CURTAINS[view.phase]);
  setShown(parts.pass, view.untimed && !view.canSkip && view.phase !== "over");
  setShown(parts.skip, view.canSkip);
  setShown(parts.leaveDrill, view.mode === "drill");
}

/** @param {Setup} setup */
function drawSetup({ legend, keys }) {
  redraw(parts.legend, legend, () => {
    const shown = legend.length > MOST_IN_LEGEND ? legend.slice(0, MOST_IN_LEGEND - 1) : legend;
    const more = legend.length - shown.length;
    return [
      make("span", "legend-lead", legend.length ? "Slap" : "No slapping in this game"),
      ...shown.map(({ call, example }) =>
        make("span", "legend-item", miniCards(example), make("span", "", call)),
      ),
      ...(more ? [make("span", "legend-item", `+${more} more`)] : []),
    ];
  });
  parts.legend.classList.toggle("crowded", legend.length >= MOST_IN_LEGEND);
  for (const {
    action,
    keys: [key],
  } of keys) {
    const label = find(`kbd[data-action="${action}"]`);
    if (label) label.dataset.key = key ? keyName(key) : "";
  }
  table.classList.toggle("left-handed", prefers("left-handed"));
  useFourColours(prefers("four-colour")).catch(() => {}); // the usual faces will do
}

export function startDrawing() {
  onSetup(drawSetup);
  onReply(({ view }) => drawView(view));
}
