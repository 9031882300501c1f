// Handing a link to someone: by the system's share sheet, or else by the clipboard.

import { openDialog } from "../dialog.js";
import { notify } from "./notices.js";

/**
 * @param {string} url
 * @param {string} [text]
 */
export async function share(url, text) {
  const message = { title: document.title, url, ...(text && { text }) };
  try {
    if (navigator.canShare?.(message)) return await navigator.share(message);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  const whole = text ? `${text}\n${url}` : url;
  try {
    await navigator.clipboard.writeText(whole);
    notify(text ? "Result copied." : "Link copied. It deals this game, with these rules.", 4);
  } catch {
    openDialog((dialogs) => dialogs.copyByHand(whole));
  }
}
