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
      {
        name: "preset-default",
        params: {
          overrides: {
            cleanupNumericValues: { floatPrecision: 1 },
            convertTransform: { floatPrecision: 3 },
          },
        },
      },
      {
        name: "prefixIds",
        params: { prefix: `${folder[0] === "2" ? "a" : "b"}${card}`, delim: "" },
      },
      { name: "removeAttrs", params: { attrs: "svg:(class|face|width|height)" } },
      "removeXlink",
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
