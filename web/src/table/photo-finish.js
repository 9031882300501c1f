// A race, as a labelled bar for each hand. The shortest won.

import { make } from "../dom.js";

/** @import { Bar, SeatSetup } from "../types.js" */

/**
 * @param {(Bar & {note?: string})[]} bars A note goes under its bar.
 * @param {SeatSetup[]} seats
 */
export function photoFinish(bars, seats) {
  const longest = Math.max(1, ...bars.map(({ ms }) => ms));
  const lanes = bars.flatMap(({ seat, name, ms, handicap, text, note }) => {
    const time = make("i", "lane-time");
    time.style.width = `${(100 * ms) / longest}%`;
    time.style.setProperty("--handicap", `${(100 * handicap) / Math.max(1, ms)}%`);
    const lane = make("span", "lane", time);
    lane.dataset.colour = String(seats[seat]?.colour ?? 0);
    const label = make("span", "lane-name", name);
    label.translate = false;
    const row = [label, lane, make("span", "lane-figure", text)];
    if (!note) return row;
    const remark = make("span", "lane-note", note);
    remark.dataset.colour = lane.dataset.colour;
    return [...row, remark];
  });
  return make("div", "photo-finish", ...lanes);
}
