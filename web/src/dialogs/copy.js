// The last resort for sharing, where a frame may use neither the share sheet nor the clipboard.

import { html } from "lit-html";
import { show } from "./frame.js";

/** @param {string} text */
export function copyByHand(text) {
  const selectAll = (/** @type {Event} */ { target }) =>
    /** @type {HTMLTextAreaElement} */ (target).select();
  show(
    "Share",
    () => html`
      <label for="to-copy">Copy this and send it to a friend</label>
      <textarea id="to-copy" rows="6" readonly .value=${text} @focus=${selectAll}></textarea>
    `,
  );
}
