// Code runs many times slower the first time. This spends that time before the player's input does.

import { everyCard, prepareCard } from "../table/cards.js";
import { current, rehearse } from "./engine.js";

// Moves come round again because V8 optimises Python's main loop in between, and each path that is
// new to it then costs a recompilation.
const SCENES = ["moves", "moves", "stats", "moves", "moves"];
const BETWEEN_SCENES_MS = 400;

/** @param {string} scene */
function rehearseUnlessBusy(scene) {
  const { phase, pile } = current.view;
  if (phase !== "playing" || !pile.faceUp) rehearse(scene); // never in the way of a slap
}

export function warmUp() {
  SCENES.forEach((scene, index) => {
    setTimeout(() => rehearseUnlessBusy(scene), BETWEEN_SCENES_MS * index);
  });
  // One to a task, so that none holds up an input.
  for (const card of everyCard()) setTimeout(() => prepareCard(card), BETWEEN_SCENES_MS / 2);
}
