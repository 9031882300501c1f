// Opening and closing the page's one dialog. Its contents, in dialogs/, load after the table.

import { find } from "./dom.js";
import { hold } from "./engine/pauses.js";
import { notify } from "./platform/notices.js";
import { focusTable } from "./table/input.js";

export const dialog = /** @type {HTMLDialogElement} */ (find("#dialog"));

/** @param {(dialogs: typeof import("./dialogs/index.js")) => void} fill */
export async function openDialog(fill) {
  hold("dialog", true);
  const dialogs = await import("./dialogs/index.js").catch(() => undefined);
  if (!dialogs) {
    hold("dialog", false);
    notify("That could not be loaded. Reload the page: your game is saved.");
    return;
  }
  if (find(".table").inert) return; // the game has halted
  fill(dialogs);
  // A modal dialog takes focus, which an embedded game must not take from its host.
  if (window.parent !== window && !document.hasFocus()) dialog.open = true;
  else if (!dialog.open) dialog.showModal();
  if (document.hasFocus()) find("[data-focus]", dialog).focus({ preventScroll: true });
}

export function closeDialog() {
  dialog.close();
  onClosed(); // its close event comes too late for whatever follows at once
}

function onClosed() {
  if (dialog.open) return;
  hold("dialog", false);
  const focused = document.activeElement;
  const lostFocus = !focused?.getClientRects().length || focused === document.body;
  if (lostFocus && document.hasFocus()) focusTable();
}

export function followDialog() {
  dialog.addEventListener("close", onClosed);
  dialog.addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && !dialog.matches(":modal") && closeDialog(),
  );
}
