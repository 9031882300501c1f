// Code runs many times slower the first time. This spends that time before the player's input does.

// Moves come round again because V8 optimises Python's main loop in between, and each path that is
// new to it then costs a recompilation.
const SCENES = ["moves", "moves", "stats", ...Array(9).fill("moves")];
const BETWEEN_SCENES_MS = 200;

/** @param {import("./engine.js").Engine} engine */
export function warmUp(engine) {
  SCENES.forEach((scene, index) => {
    setTimeout(() => {
      const { phase, pile } = engine.latest.view;
      const mayBeARace = phase === "playing" && pile.faceUp > 0;
      if (!mayBeARace) engine.move("rehearse", { scene });
    }, BETWEEN_SCENES_MS * index);
  });
}
