// Notes when a page is playable: it takes input, and a card played at once has been drawn.

window.playable = new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.documentElement.dataset.state !== "ready") return;
    document.querySelector("#play")?.click();
    const drawn = document.querySelector("[data-card] svg") || !document.querySelector("#play");
    if (drawn) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
});
