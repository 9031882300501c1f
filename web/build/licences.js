// The notices that travel with every form of the game.

import { PACKAGES, ROOT, read, WEB } from "./paths.js";

/** The packages whose code or art is shipped, and the file that holds each one's notice. */
const SHIPPED = {
  "@fontsource/cinzel": "LICENSE",
  "@heruka_urgyen/react-playing-cards": "LICENSE",
  "lit-html": "LICENSE",
  "lucide-static": "LICENSE",
  uplot: "LICENSE",
  zzfx: "LICENSE",
};

export function licences() {
  const { dependencies } = JSON.parse(read(WEB, "package.json"));
  const notices = [
    `Egyptian Rat Screw\n\n${read(ROOT, "LICENSE")}`,
    read(WEB, "licences/notices.txt").replaceAll("{pyodide}", dependencies.pyodide),
    `Python\n\n${read(WEB, "licences/python.txt")}`,
    read(WEB, "licences/wasm.txt"),
    ...Object.entries(SHIPPED).map(
      ([name, file]) => `${name} ${dependencies[name]}\n\n${read(PACKAGES, name, file)}`,
    ),
  ];
  return `${notices.map((notice) => notice.trim()).join(`\n\n${"=".repeat(72)}\n\n`)}\n`;
}
