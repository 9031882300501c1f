// Short messages over the table, or in the open dialog.

import { art, find, make } from "../dom.js";
import { t } from "../words.js";

/** @import { Notice, Reply } from "../types.js" */

/** @typedef {ReturnType<typeof createNotices>} Notices */

const MOST_SHOWN = 3;
const READING_MS = { least: 4000, aLetter: 100 };
/** An offer goes after this many cards. A stray key that deals again is often followed by more. */
const UNDER_WAY_CARDS = 4;
const REFUSAL = "refusal";

/** @param {(notice: Notice) => void} accept Does what a notice's button offers. */
export function createNotices(accept) {
  /**
   * By topic, the oldest first.
   * @type {Map<string, {element: HTMLElement, action: Notice["action"], cardsLaid: number}>}
   */
  const shown = new Map();
  let game = "";

  /** @param {string} topic */
  function remove(topic) {
    shown.get(topic)?.element.remove();
    shown.delete(topic);
  }

  /** @param {Notice} notice */
  function show(notice) {
    const { text, action } = notice;
    const topic = notice.topic || text;
    const element = make("div", "notice", make("p", "", text));
    const dismiss = () => shown.get(topic)?.element === element && remove(topic);
    element.dataset.topic = notice.topic;
    if (action) {
      const button = element.appendChild(make("button", "button", notice.actionLabel));
      button.addEventListener("click", () => {
        dismiss();
        accept(notice);
      });
    } else {
      setTimeout(dismiss, READING_MS.least + READING_MS.aLetter * text.length);
    }
    const close = element.appendChild(make("button", "tool", art("x", "icon")));
    close.setAttribute("aria-label", t("shell.dismiss"));
    close.addEventListener("click", dismiss);

    remove(topic);
    const oldest = [...shown].find(([, other]) => !other.action);
    if (oldest && shown.size >= MOST_SHOWN) remove(oldest[0]);
    shown.set(topic, { element, action, cardsLaid: 0 });
    (find("#dialog[open] .notices") ?? find("body > .notices")).append(element);
  }

  return {
    /**
     * @param {string} text
     * @param {string} [topic]
     */
    notify: (text, topic = "") => show({ text, topic, action: "", actionLabel: "", game: "" }),
    remove,
    offersUndo: () => [...shown.values()].some(({ action }) => action === "undo"),

    /** Once a dialog has gone, what it said still holds, unless it was about one of its fields. */
    moveToTable() {
      const area = find("body > .notices");
      remove(REFUSAL);
      for (const { element } of shown.values()) if (!area.contains(element)) area.append(element);
    },

    /** @param {Reply} reply */
    follow({ notices, cues, setup }) {
      const anotherGame = setup && setup.game !== game;
      game = setup?.game ?? game;
      for (const [topic, notice] of shown) {
        notice.cardsLaid += cues.filter(({ type }) => type === "lay").length;
        if (notice.action && (anotherGame || notice.cardsLaid >= UNDER_WAY_CARDS)) remove(topic);
      }
      if (setup) remove(REFUSAL);
      for (const each of notices) show(each);
    },
  };
}
