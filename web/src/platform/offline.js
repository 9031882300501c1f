// After start-up: fetch the rest of this release, and make the hosted game work offline.

/** @param {string[]} lazyFiles */
export async function prepareForOffline(lazyFiles) {
  // Once it holds all of its own files, a running page is safe from the next release.
  const links = [
    ...lazyFiles.map((href) => ({ rel: "modulepreload", href })),
    // A sandboxed frame may not fetch a manifest, and no frame can be installed.
    ...(window.parent === window ? [{ rel: "manifest", href: "manifest.webmanifest" }] : []),
  ];
  document.head.append(...links.map((link) => Object.assign(document.createElement("link"), link)));
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Sandboxed frames and plain http have no service workers. The game runs without one.
  }
}
