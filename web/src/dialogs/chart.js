// Line charts. uPlot is loaded only when one is shown.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { make } from "../dom.js";

/** @typedef {{label: string, values: number[], main?: boolean}} Line */
/** @typedef {{description: string, x: number[], xLabel: string, lines: Line[], fromZero?: boolean}} Chart */

// Each line has its own dashes as well as its own colour.
const PENS = [
  { stroke: "#f3d582", dash: [] },
  { stroke: "#62d6e2", dash: [8, 4] },
  { stroke: "#c9a8ff", dash: [2, 4] },
  { stroke: "#9be39b", dash: [12, 4, 2, 4] },
  { stroke: "#ffb27d", dash: [4, 4] },
  { stroke: "#dfe6ff", dash: [16, 6] },
];
const HEIGHT = 170;
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000];

/**
 * @param {HTMLElement} box
 * @param {Chart} chart
 */
async function plot(box, { x, xLabel, lines, fromZero }) {
  const { default: Plot } = await import("uplot");
  const font = `12px ${getComputedStyle(box).fontFamily}`;
  const axis = {
    stroke: "#b9c6ee",
    font,
    labelFont: font,
    incrs: WHOLE_STEPS,
    grid: { stroke: "#ffffff14", width: 1 },
    ticks: { show: false },
  };
  const series = lines.map(({ main }, index) => ({
    stroke: PENS[index].stroke,
    dash: PENS[index].dash.map((length) => length * devicePixelRatio),
    width: main ? 3 : 1.5,
    points: { show: Boolean(main) && x.length < 20, size: 6, fill: PENS[index].stroke },
  }));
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

/** @param {Chart} drawing */
export function chart(drawing) {
  const canvas = guard([drawing.description], () => {
    const box = make("div", "chart");
    box.setAttribute("role", "img");
    box.setAttribute("aria-label", drawing.description);
    plot(box, drawing).catch(() => box.replaceChildren(drawing.description));
    return box;
  });
  const key = drawing.lines.map(
    ({ label }, index) => html`
      <li>
        <svg viewBox="0 0 28 4" aria-hidden="true">
          <path d="M0 2h28" stroke=${PENS[index].stroke} stroke-width="2.5" stroke-dasharray=${PENS[index].dash.join(" ") || "none"}></path>
        </svg>${label}
      </li>
    `,
  );
  return html`${canvas}<ul class="chart-key">${key}</ul>`;
}
