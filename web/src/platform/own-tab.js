// From a frame to a tab of its own. A browser keeps their storage apart, so a backup is handed over.

const TAB_NAME = "ersgame-own-tab";

/**
 * The next message from the game in that window.
 * @param {Window} other
 * @returns {Promise<unknown>}
 */
const messageFrom = (other) =>
  new Promise((heard) => {
    addEventListener("message", function hear({ source, origin, data }) {
      if (source !== other || origin !== location.origin) return;
      removeEventListener("message", hear);
      heard(data);
    });
  });

/**
 * Whether the browser allowed the tab.
 * @param {string} url
 * @param {() => string | undefined} backup Called once the tab is ready for it.
 */
export function openOwnTab(url, backup) {
  const tab = window.open(url, TAB_NAME);
  if (tab) messageFrom(tab).then(() => tab.postMessage(backup(), location.origin));
  return tab !== null;
}

/** The backup of the frame that opened this tab, if one did. */
export async function backupFromFrame() {
  if (window.name !== TAB_NAME || !window.opener) return undefined;
  window.name = ""; // a reload does not ask again
  window.opener.postMessage("ready", location.origin);
  const text = await messageFrom(window.opener);
  return typeof text === "string" ? new Blob([text]) : undefined;
}
