// Line charts. uPlot is loaded only when one is shown.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { make } from "../dom.js";

/**
 * @typedef {object} Line
 * @property {string} label
 * @property {number[]} values
 * @property {number} colour One of the seats'.
 * @property {number} dashes Which of `DASHES`, so that colour is not all that tells lines apart.
 * @property {boolean} [main]
 */
/** @typedef {{description: string, x: number[], xLabel: string, groups: Line[][], fromZero?: boolean}} Chart */

const DASHES = [[], [8, 4], [2, 4], [12, 4, 2, 4], [4, 4], [16, 6]];
const HEIGHT = 170;
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000];

/**
 * @param {HTMLElement} box
 * @param {Chart} chart
 */
async function plot(box, { x, xLabel, groups, fromZero }) {
  const { default: Plot } = await import("uplot");
  const style = getComputedStyle(box);
  const font = `12px ${style.fontFamily}`;
  const axis = {
    stroke: "#b9c6ee",
    font,
    labelFont: font,
    incrs: WHOLE_STEPS,
    grid: { stroke: "#ffffff14", width: 1 },
    ticks: { show: false },
  };
  const lines = groups.flat();
  const series = lines.map(({ colour, dashes, main }) => {
    const stroke = style.getPropertyValue(`--seat-${colour}`);
    return {
      stroke,
      dash: DASHES[dashes].map((length) => length * devicePixelRatio),
      width: main ? 3 : 1.5,
      points: { show: Boolean(main) && x.length < 20, size: 6, fill: stroke },
    };
  });
  const plotted = new Plot(
    {
      width: box.clientWidth,
      height: HEIGHT,
      legend: { show: false },
      cursor: { show: false },
      padding: [8, 14, 0, 0],
      scales: { x: { time: false }, y: fromZero ? { range: (_, __, most) => [0, most] } : {} },
      axes: [
        { ...axis, label: xLabel, size: 22, labelSize: 18 },
        { ...axis, size: 42 },
      ],
      series: [{}, ...series],
    },
    [x, ...lines.map((line) => line.values)],
    box,
  );
  // A box that has left the page is resized to nothing.
  const resized = new ResizeObserver(() => {
    if (box.isConnected) return plotted.setSize({ width: box.clientWidth, height: HEIGHT });
    resized.disconnect();
    plotted.destroy();
  });
  if (box.isConnected) resized.observe(box);
  else plotted.destroy();
}

/** @param {Line} line */
const keyTo = ({ label, colour, dashes }) => html`
  <li>
    <svg viewBox="0 0 28 4" data-colour=${colour} aria-hidden="true">
      <path d="M0 2h28" stroke-dasharray=${DASHES[dashes].join(" ") || "none"}></path>
    </svg><bdi>${label}</bdi>
  </li>
`;

/** @param {Chart} drawing */
export function chart(drawing) {
  const canvas = guard([drawing.description], () => {
    const box = make("div", "chart");
    box.setAttribute("role", "img");
    box.setAttribute("aria-label", drawing.description);
    plot(box, drawing).catch(() => box.replaceChildren(drawing.description));
    return box;
  });
  const keys = drawing.groups.map((lines) => html`<ul>${lines.map(keyTo)}</ul>`);
  return html`${canvas}<div class="chart-key">${keys}</div>`;
}
