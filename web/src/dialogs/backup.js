// Exporting and importing a backup file.

import { html } from "lit-html";
import { find } from "../dom.js";
import { ask } from "../engine/engine.js";
import { notify } from "../platform/notices.js";
import { inTurn, openGame } from "../platform/tabs.js";
import { button } from "./frame.js";

function exportBackup() {
  const text = ask("export")?.answer;
  if (!text) return;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const download = `rat-screw-backup-${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Event} event */
async function importBackup(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const file = input.files?.[0];
  input.value = ""; // so that the same file can be chosen again
  if (!file || ask("check_import", { size: file.size })?.refusal) return;
  const text = await file
    .text()
    .catch((error) => notify(`The file could not be read: ${error.message}`));
  if (text === undefined) return;
  const imported = (await inTurn(() => ask("import", { text })))?.answer;
  if (imported?.reopen) await openGame(imported.reopen);
  if (imported) notify(imported.message);
}

export const backup = html`
  <h3>Backup</h3>
  <p class="hint">Browsers can clear what a site has stored. A backup holds your settings, stats and unfinished games.</p>
  <div class="row">
    ${button("Export backup", exportBackup)}
    ${button("Import backup", () => find("#backup-file").click())}
    <input type="file" id="backup-file" accept=".json,application/json" hidden @change=${importBackup}>
  </div>
`;
