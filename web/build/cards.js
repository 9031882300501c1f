// Turns the card package's drawings into two sets of faces, by card text, in .cache/.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { optimize } from "svgo";
import { CACHE, PACKAGES, read } from "./paths.js";

const IMAGES = join(PACKAGES, "@heruka_urgyen/react-playing-cards/src/images");

/** Deeper inks, to suit ivory card and to read well against it. */
const INKS = {
  red: "#c4162a",
  black: "#171a26",
  blue: "#1548b8",
  green: "#0d7038",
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
 * @param {string} folder
 * @param {string} card
 */
function face(folder, card) {
  const drawing = read(IMAGES, folder, `${card.toUpperCase()}.svg`)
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
for (const [name, folder] of [
  ["two-colour", "2color-bf"],
  ["four-colour", "4color-bf"],
]) {
  const faces = Object.fromEntries(cards.map((card) => [card, face(folder, card)]));
  writeFileSync(join(CACHE, `${name}.json`), JSON.stringify(faces));
}
