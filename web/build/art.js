// The page's icons and emblems, our own card back and joker, and the app icon.

import { Resvg } from "@resvg/resvg-js";
import { optimize } from "svgo";
import { PACKAGES, read, WEB } from "./paths.js";

const EMBLEMS =
  "rat anubis bastet horus egyptian-sphinx egyptian-bird scarab-beetle hand jester-hat";
const ICONS =
  "menu book-open pause play shuffle chart-line target share-2 volume-2 volume-x settings maximize " +
  "x rotate-cw rotate-ccw chevron-left chevron-right hourglass";

/** @type {Record<string, {body: string}>} */
const gameIcons = JSON.parse(read(PACKAGES, "@iconify-json/game-icons/icons.json")).icons;

/** @param {string} svg */
const inside = (svg) => svg.replace(/^.*?<svg[^>]*>|<\/svg>\s*$/gs, "").replace(/\s*\n\s*/g, " ");

/** @param {string} name */
function emblem(name) {
  const svg = `<svg viewBox="0 0 512 512">${gameIcons[name].body}</svg>`;
  return inside(optimize(svg, { floatPrecision: 1 }).data);
}

/**
 * @param {string} id
 * @param {string} box
 * @param {string} body
 */
const symbol = (id, box, body) => `<symbol id="${id}" viewBox="${box}">${body}</symbol>`;

export function sprite() {
  const icon = (/** @type {string} */ name) =>
    inside(read(PACKAGES, `lucide-static/icons/${name}.svg`));
  return [
    ...EMBLEMS.split(" ").map((name) => symbol(`art-${name}`, "0 0 512 512", emblem(name))),
    ...ICONS.split(" ").map((name) => symbol(`art-${name}`, "0 0 24 24", icon(name))),
    ...["back", "joker"].map((name) =>
      symbol(`art-${name}`, "0 0 240 336", inside(read(WEB, `art/${name}.svg`))),
    ),
  ].join("");
}

export const appIcon = () => read(WEB, "art/icon.svg").replace("<!--rat-->", emblem("rat"));

/** @param {number} size */
export const appIconPng = (size) =>
  new Resvg(appIcon(), { fitTo: { mode: "width", value: size }, font: { loadSystemFonts: false } })
    .render()
    .asPng();
