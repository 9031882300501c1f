// Narrows the page's Content Security Policy to the host that it came from.

/** In a sandboxed frame some Safaris match `'self'` with nothing, so there the host is named. */
export function trustOnlyOurHost() {
  const host = window.origin === "null" ? `'self' ${location.origin}` : "'self'";
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = `script-src ${host} 'wasm-unsafe-eval'; connect-src ${host}; img-src ${host} data:`;
  document.head.append(policy);
}
