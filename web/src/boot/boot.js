// The only script in the page itself. It shows progress while everything else loads at once.

import { hosted, importApp, importPython, lazyFiles } from "built:form";
import { find } from "../dom.js";
import { forgetDownloads, loadRuntime } from "./runtime.js";

const root = document.documentElement;
let deckWasTapped = false;
let engineStarted = false;

/** @type {import("../types.js").Boot["halt"]} */
function halt(title, cause, action) {
  if (!action) root.dataset.state = "failed";
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  find(".bar").inert = find(".table").inert = true;
  find(".halt").hidden = false;
  find(".halt h2").textContent = title;
  find(".halt p").textContent = cause;
  find("#retry").textContent = action ?? "Try again";
}

function answerEarlyInput() {
  const rules = /** @type {HTMLDialogElement} */ (find("#early-rules"));
  const tap = () => {
    if (root.dataset.state !== "loading") return;
    deckWasTapped = true;
    find(".prompt").textContent = "Your card is ready to go.";
  };
  find("#play").addEventListener("pointerdown", tap);
  find("#play").addEventListener("click", tap);
  addEventListener("keydown", (event) => {
    if (event.key !== " " || event.target !== document.body || root.dataset.state !== "loading")
      return;
    event.preventDefault();
    tap();
  });
  find("#rules").addEventListener(
    "click",
    () => root.dataset.state === "loading" && rules.showModal(),
  );
  find("button", rules).addEventListener("click", () => rules.close());
  find("#retry").addEventListener("click", async () => {
    if (!engineStarted) await forgetDownloads();
    location.reload();
  });
  find("#start-afresh").addEventListener("click", () => {
    location.search = `?seed=${Math.floor(Math.random() * 1e9)}`;
  });
}

/** A cached page can outlive its files. If the host has a newer one, that will run instead. */
async function hostHasNewerPage() {
  const policy = /** @type {HTMLMetaElement} */ (find("meta[http-equiv]")).content;
  const response = await fetch(location.href, {
    cache: "reload",
    signal: AbortSignal.timeout(5000),
  });
  const text = await response.text();
  // The policy holds this script's hash, and so names the release.
  return response.ok && text.includes('content="ersgame ') && !text.includes(policy);
}

async function start() {
  if (typeof WebAssembly === "undefined") {
    throw new Error("It needs WebAssembly, which is switched off in this browser.");
  }
  const progress = /** @type {HTMLProgressElement} */ (find("progress"));
  const runtime = loadRuntime((share) => {
    progress.value = share * 0.95;
  });
  const [app, call] = await Promise.all([
    importApp(),
    importPython().then(({ startPython }) => startPython(runtime)),
    runtime.loaded,
  ]);
  engineStarted = true;
  await app.start({ call, halt, hosted, lazyFiles, deckWasTapped: () => deckWasTapped });
  setTimeout(runtime.keepDecoded, 1000);
}

if (hosted && location.protocol === "file:") {
  // Browsers let a page opened from disk load no other files, so go to the one that needs none.
  location.replace(`ers.html${location.search}`);
} else {
  answerEarlyInput();
  start().catch(async (error) => {
    if (hosted && (await hostHasNewerPage().catch(() => false))) location.reload();
    else halt("The game could not start", error.message);
  });
}
