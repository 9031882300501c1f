// Who sits where. Seats run clockwise from the first person, who is nearest.

/** @import { SeatSetup } from "../types.js" */

/** @type {Record<number, string[]>} */
const CORNERS = {
  1: [""],
  2: ["near left", "far right"],
  3: ["near left", "far left", "near right"],
  4: ["near left", "far left", "far right", "near right"],
};
const MOST_ON_A_FLANK = 2;

/** @param {SeatSetup[]} seats */
export const peopleAmong = (seats) =>
  seats.flatMap(({ person }, seat) => (person === null ? [] : [seat]));

/**
 * A person's corner, and whether they have its edge to themselves.
 * @param {number} index Among the people.
 * @param {number} people
 */
export function corner(index, people) {
  const place = CORNERS[people][index];
  const edge = place.split(" ")[0];
  const alone = CORNERS[people].filter((each) => each.startsWith(edge)).length === 1;
  return place && alone ? `${place} alone` : place;
}

/**
 * Which side of the pile each computer takes, between several people.
 * @param {number[]} computers
 * @param {number[]} people
 */
export function flanks(computers, people) {
  const after = computers.filter((seat) => seat > people[1]).slice(0, MOST_ON_A_FLANK);
  return computers.map((seat) => (after.includes(seat) ? "right" : "left"));
}

/**
 * Where a computer sits opposite one person: from -1 on the left to 1 on the right.
 * @param {number} index
 * @param {number} computers
 */
export const alongArc = (index, computers) =>
  (2 * index - (computers - 1)) / Math.max(2, computers - 1);
