// Messages to and from a page that embeds this one. embed.js is the other end.

/**
 * Any site may embed the game, and nothing told here is private.
 * @param {"ready" | "game-over" | "fill"} type
 * @param {object} detail
 */
export function tellHost(type, detail) {
  if (window.parent !== window) window.parent.postMessage({ ersgame: type, detail }, "*");
}

/** @param {Record<"pause" | "resume" | "deal", () => void>} orders */
export function obeyHost(orders) {
  addEventListener("message", ({ source, data }) => {
    if (source !== window.parent || source === window) return;
    for (const [name, order] of Object.entries(orders)) if (data?.ersgame === name) order();
  });
}
