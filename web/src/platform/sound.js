// Sound and vibration. Neither is ever the only sign of anything.

import { prefers } from "../engine/engine.js";

// ZzFX parameters: volume, randomness, frequency, attack, sustain, release, shape, curve, slide,
// change of slide, pitch jump, time of the jump, repeat time, noise.
const SOUNDS = {
  deal: [0.35, 0, 900, 0.01, 0.24, 0.08, 4, 1, 0, 0, 200, 0.02, 0.04, 6],
  lay: [0.45, 0, 700, 0.002, 0.006, 0.045, 4, 1, -12, 0, 0, 0, 0, 9],
  slap: [1.7, 0, 170, 0, 0.02, 0.13, 4, 1.6, -7, 0, 0, 0, 0, 2.5],
  foul: [0.8, 0, 150, 0.005, 0.08, 0.14, 2, 1, -1.5],
  pay: [0.3, 0, 420, 0.06, 0.05, 0.16, 4, 1, -3, 0, 0, 0, 0, 5],
  late: [0.5, 0, 260, 0.005, 0.03, 0.1, 1, 1, 0, 0, -50, 0.05],
  take: [0.35, 0, 440, 0.03, 0.05, 0.2, 0, 1, 0, 0, 220, 0.08],
  win: [0.8, 0, 392, 0.02, 0.42, 0.5, 1, 1, 0, 0, 131, 0.11, 0.11],
  loss: [0.6, 0, 330, 0.02, 0.4, 0.45, 1, 1, 0, 0, -42, 0.18, 0.18],
};
/** Made ahead, one to a task: making one would hold up the frame of the move that needs it. */
const MID_GAME = /** @type {const} */ (["lay", "slap", "take", "foul", "pay", "late"]);
const VIBRATIONS = { slap: [30], foul: [20, 50, 20], win: [40, 60, 40, 60, 120] };

/** @type {typeof import("zzfx").ZZFX | undefined} */
let synthesiser;
/** @type {Map<string, Float32Array>} */
const samples = new Map();

/** @param {keyof typeof SOUNDS} name */
function samplesOf(name) {
  const sound =
    samples.get(name) ?? Float32Array.from(synthesiser?.buildSamples(...SOUNDS[name]) ?? []);
  samples.set(name, sound);
  return sound;
}

async function unlock() {
  if (!prefers("sound") || navigator.userActivation?.hasBeenActive === false) return;
  if (!synthesiser) {
    // Importing it makes an AudioContext, which a browser allows only after a gesture.
    synthesiser = (await import("zzfx")).ZZFX;
    for (const name of MID_GAME) setTimeout(() => samplesOf(name));
  }
  if (synthesiser.audioContext.state !== "running") await synthesiser.audioContext.resume();
}

export function unlockSoundOnGesture() {
  // A touch counts as a gesture when it lifts. Every one tries, as switching apps suspends audio.
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, () => unlock().catch(() => {}));
  }
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (synthesiser?.audioContext.state !== "running" || !prefers("sound")) return;
  synthesiser.playSamples([samplesOf(name)]);
}

/** @param {keyof typeof VIBRATIONS} name */
export function vibrate(name) {
  if (prefers("vibration") && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(VIBRATIONS[name]);
  }
}
