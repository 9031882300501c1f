// The picture that a chat or a search engine shows beside a link to the game.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import jpeg from "jpeg-js";
import opentype from "opentype.js";
import { sprite } from "./art.js";
import { PREVIEW } from "./page.js";
import { CACHE, PACKAGES, read } from "./paths.js";

/** The words' column. */
const MIDDLE = 322;
const WIDEST = 520;

const fontFile = join(PACKAGES, "@fontsource/cinzel/files/cinzel-latin-700-normal.woff");
const font = opentype.parse(new Uint8Array(readFileSync(fontFile)).buffer);
/** @type {Record<string, string>} */
const faces = JSON.parse(read(CACHE, "two-colour.json"));

/**
 * Centred outlines, since the renderer cannot read a web font. Too wide a text is made smaller.
 * @type {(text: string, x: number, y: number, size: number, widest?: number) => string}
 */
function lettering(text, x, y, size, widest = WIDEST) {
  const fitted = Math.min(size, widest / font.getAdvanceWidth(text, 1));
  const left = x - font.getAdvanceWidth(text, fitted) / 2;
  return `<path d="${font.getPath(text, left, y, fitted).toPathData(2)}"/>`;
}

/**
 * Breaks at the space nearest the middle.
 * @param {string} text
 */
function twoLines(text) {
  const distance = (/** @type {number} */ place) => Math.abs(place - text.length / 2);
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const [cut = 0] = spaces.sort((a, b) => distance(a) - distance(b));
  return [text.slice(0, cut), text.slice(cut).trim()];
}

/** @type {(drawing: string, turn: number) => string} */
const fanned = (drawing, turn) => `
  <g transform="rotate(${turn} 905 820) translate(770 112) scale(1.125)">
    <rect width="240" height="336" rx="16" fill="url(#ivory)" stroke="#5b4a2259" filter="url(#shadow)"/>
    ${drawing.replace("<svg", '<svg width="240" height="336"')}
  </g>`;

const rays = Array.from(
  { length: 36 },
  (_, ray) => `<path d="M0 0 -13 -470H13z" transform="rotate(${ray * 10})"/>`,
);

/** @param {number} y */
const frieze = (y) => `
  <g fill="none" stroke-width="12">
    <path d="M0 ${y}h1200" stroke="#edc767"/>
    <path d="M12 ${y}h1200" stroke="#2b55b5" stroke-dasharray="28 52"/>
    <path d="M52 ${y}h1200" stroke="#0f8a8f" stroke-dasharray="28 52"/>
  </g>`;

/** @param {{name: string, motto: string, call: string}} words */
export function previewJpeg({ name, motto, call }) {
  const [first, second] = twoLines(name);
  const [above, below] = twoLines(motto);
  const svg = `
<svg xmlns="http://www.w3.org/2000/svg" width="${PREVIEW.width}" height="${PREVIEW.height}">
  <defs>
    ${sprite()}
    <radialGradient id="lapis" gradientUnits="userSpaceOnUse" cx="860" cy="300" r="900">
      <stop stop-color="#2149ad"/><stop offset=".5" stop-color="#0f2a73"/><stop offset="1" stop-color="#060f2e"/>
    </radialGradient>
    <radialGradient id="sun" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="420">
      <stop offset=".4" stop-color="#edc767" stop-opacity=".4"/><stop offset="1" stop-color="#edc767" stop-opacity="0"/>
    </radialGradient>
    <linearGradient id="gilt" x2="0" y2="1">
      <stop stop-color="#fbe9ae"/><stop offset=".55" stop-color="#e6b94f"/><stop offset="1" stop-color="#c8922e"/>
    </linearGradient>
    <linearGradient id="ivory" x2="0" y2="1"><stop stop-color="#fffdf7"/><stop offset="1" stop-color="#f6eed9"/></linearGradient>
    <radialGradient id="carnelian" cy=".3" r=".75">
      <stop stop-color="#ee4638"/><stop offset=".55" stop-color="#c4162a"/><stop offset="1" stop-color="#820b1b"/>
    </radialGradient>
    <filter id="shadow" x="-20%" y="-20%" width="140%" height="140%">
      <feDropShadow dx="-3" dy="6" stdDeviation="7" flood-color="#02071c" flood-opacity=".55"/>
    </filter>
  </defs>
  <rect width="100%" height="100%" fill="url(#lapis)"/>
  <g transform="translate(895 315)" fill="url(#sun)">
    ${rays.join("")}
    <circle r="272" fill="none" stroke="#edc767" stroke-opacity=".45" stroke-width="2"/>
  </g>
  ${frieze(6)}${frieze(624)}
  ${fanned(faces.Qs, -11)}${fanned(faces["7d"], -1.5)}${fanned(faces.Qh, 8)}
  <circle cx="790" cy="496" r="84" fill="url(#carnelian)" stroke="url(#gilt)" stroke-width="7" filter="url(#shadow)"/>
  <g fill="#fff">${lettering(call, 790, 511, 44, 134)}</g>

  <circle cx="${MIDDLE}" cy="138" r="56" fill="#0c1d52" stroke="url(#gilt)" stroke-width="4"/>
  <use href="#art-rat" x="${MIDDLE - 39}" y="99" width="78" height="78" color="#edc767"/>
  <path d="M${MIDDLE - 240} 138h165m150 0h165" stroke="#edc767" stroke-opacity=".6" stroke-width="2"/>
  <g fill="url(#gilt)">${lettering(first, MIDDLE, 296, 98)}${lettering(second, MIDDLE, 398, 98)}</g>
  <g fill="#dbe2f8">${lettering(above, MIDDLE, 478, 29)}${lettering(below, MIDDLE, 518, 29)}</g>
</svg>`;
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  return jpeg.encode({ ...PREVIEW, data: pixels }, 88).data; // a third of a PNG's size
}
