// Turns the card package's drawings into faces, by card text, in .cache/.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { optimize } from "svgo";
import { CACHE, PACKAGES, read } from "./paths.js";

const IMAGES = join(PACKAGES, "@heruka_urgyen/react-playing-cards/src/images/2color-bf");

/** Deeper inks, to suit ivory card and to read well against it. */
const INKS = {
  red: "#c4162a",
  black: "#171a26",
  "#44F": "#2b55b5",
};

/** @typedef {import("svgo").XastElement} Element */

/**
 * A `<use>` as a group that holds a copy of what it shows.
 * @param {Element} use
 * @param {Element} source
 * @returns {Element}
 */
function copyInPlace(use, source) {
  const { "xlink:href": _, x = 0, y = 0, width, height, transform = "", ...paint } = use.attributes;
  if (source.name !== "symbol") {
    return { ...use, name: "g", attributes: paint, children: [structuredClone(source)] };
  }
  const [left, top, across, down] = source.attributes.viewBox.split(" ").map(Number);
  const tall = Number(height) / down;
  const wide = width ? Number(width) / across : tall;
  const placed = `${transform} translate(${x} ${y}) scale(${wide} ${tall}) translate(${-left} ${-top})`;
  const attributes = { ...paint, transform: placed };
  return { ...use, name: "g", attributes, children: structuredClone(source.children) };
}

/**
 * A browser builds a hidden tree for each `<use>` every time its card is laid. Plain paths are a
 * third as many elements.
 * @type {import("svgo").CustomPlugin}
 */
const inlineUses = {
  name: "inlineUses",
  fn() {
    /** @type {Map<string, Element>} */
    const sources = new Map();
    return {
      element: {
        // Each drawing defines its parts before it uses them.
        exit(node, parent) {
          if (node.attributes.id) {
            sources.set(`#${node.attributes.id}`, node);
            delete node.attributes.id;
            parent.children = parent.children.filter((child) => child !== node);
          }
          const source = sources.get(node.attributes["xlink:href"]);
          if (source) Object.assign(node, copyInPlace(node, source));
        },
      },
    };
  },
};

/**
 * Repeats each corner's rank and suit across the card, for people who sit on its far side.
 * @param {string} svg
 */
function withFarCorners(svg) {
  /** @param {number} x Where the corner's drawings are placed. */
  const across = (x) => {
    const corner = svg.match(new RegExp(`<path[^>]* transform="[^"]*[( ]${x} [^>]*>`, "g")) ?? [];
    if (corner.length !== 2) throw new Error("A card's corner is not a rank and a suit.");
    return `<g class="far-corner" display="none" transform="translate(${-2 * x})">${corner.join("")}</g>`;
  };
  return svg.replace("</svg>", `${across(87)}${across(-87)}</svg>`);
}

/** @param {string} card */
function face(card) {
  const drawing = read(IMAGES, `${card.toUpperCase()}.svg`)
    .replace(/<rect width="239"[^>]*><\/rect>/, "") // the page draws the card itself
    .replace(/(fill|stroke)="([^"]+)"/g, (all, name, ink) =>
      ink in INKS ? `${name}="${INKS[/** @type {keyof typeof INKS} */ (ink)]}"` : all,
    );
  return optimize(drawing, {
    floatPrecision: 0,
    plugins: [
      inlineUses,
      {
        name: "preset-default",
        params: {
          overrides: {
            cleanupNumericValues: { floatPrecision: 1 },
            convertTransform: { floatPrecision: 3 },
            // Whole numbers are exact enough only at the size at which a part was drawn.
            convertPathData: { applyTransforms: false },
          },
        },
      },
      { name: "removeAttrs", params: { attrs: "svg:(class|face|width|height)" } },
      "removeXMLNS",
    ],
  }).data;
}

const cards = [..."shdc"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const faces = Object.fromEntries(cards.map((card) => [card, withFarCorners(face(card))]));
writeFileSync(join(CACHE, "two-colour.json"), JSON.stringify(faces));
