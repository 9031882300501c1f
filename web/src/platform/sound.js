// Sound and vibration. Neither is ever the only sign of anything.

// ZzFX parameters: volume, randomness, frequency, attack, sustain, release, shape, curve, slide,
// change of slide, pitch jump, time of the jump, repeat time, noise.
const SOUNDS = {
  lay: [0.45, 0, 700, 0.002, 0.006, 0.045, 4, 1, -12, 0, 0, 0, 0, 9],
  slap: [1.7, 0, 170, 0, 0.02, 0.13, 4, 1.6, -7, 0, 0, 0, 0, 2.5],
  chime: [0.35, 0, 523, 0.003, 0.04, 0.25, 0, 1, 0, 0, 261, 0.06],
  boom: [1.4, 0, 75, 0.003, 0.06, 0.35, 0, 1, -0.2],
  take: [0.3, 0, 800, 0.03, 0.2, 0.1, 4, 1, 0, 0, 150, 0.02, 0.035, 6],
  foul: [0.8, 0, 150, 0.005, 0.08, 0.14, 2, 1, -1.5],
  pay: [0.3, 0, 420, 0.06, 0.05, 0.16, 4, 1, -3, 0, 0, 0, 0, 5],
  late: [0.5, 0, 260, 0.005, 0.03, 0.1, 1, 1, 0, 0, -50, 0.05],
  tick: [0.4, 0, 1047, 0.002, 0.015, 0.06],
  deal: [0.35, 0, 900, 0.01, 0.24, 0.08, 4, 1, 0, 0, 200, 0.02, 0.04, 6],
  win: [0.8, 0, 392, 0.02, 0.42, 0.5, 1, 1, 0, 0, 131, 0.11, 0.11],
  loss: [0.6, 0, 330, 0.02, 0.4, 0.45, 1, 1, 0, 0, -42, 0.18, 0.18],
};
/** @typedef {keyof typeof SOUNDS} Name */

/** These are made when they are needed. Making any other would hold up the frame of a move. */
const BETWEEN_GAMES = ["deal", "win", "loss"];

export function createSound() {
  /** @type {typeof import("zzfx").ZZFX | undefined} */
  let synthesiser;
  /** @type {Map<Name, Float32Array>} */
  const samples = new Map();
  let audible = false;
  let vibrates = false;

  /** @param {Name} name */
  function samplesOf(name) {
    const sound =
      samples.get(name) ?? Float32Array.from(synthesiser?.buildSamples(...SOUNDS[name]) ?? []);
    samples.set(name, sound);
    return sound;
  }

  async function unlock() {
    if (!audible || navigator.userActivation?.hasBeenActive === false) return;
    if (!synthesiser) {
      // Importing it makes an AudioContext, which a browser allows only after a gesture.
      synthesiser = (await import("zzfx")).ZZFX;
      for (const name of /** @type {Name[]} */ (Object.keys(SOUNDS))) {
        if (!BETWEEN_GAMES.includes(name)) setTimeout(() => samplesOf(name));
      }
    }
    if (synthesiser.audioContext.state !== "running") await synthesiser.audioContext.resume();
  }

  /**
   * @param {Name} name
   * @param {{volume?: number, rate?: number, delay?: number}} [how]
   */
  function play(name, { volume = 1, rate = 1, delay = 0 } = {}) {
    if (synthesiser?.audioContext.state !== "running" || !audible) return;
    if (delay) setTimeout(() => play(name, { volume, rate }), delay);
    else synthesiser.playSamples([samplesOf(name)], volume, rate);
  }

  // A touch counts as a gesture when it lifts. Every one tries, as switching apps suspends audio.
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, () => unlock().catch(() => {}));
  }

  return {
    play,

    /** @param {number[]} pattern */
    vibrate(pattern) {
      if (vibrates && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
    },

    /** @param {Record<string, string>} preferences */
    follow(preferences) {
      audible = preferences.sound === "on";
      vibrates = preferences.vibration === "on";
    },
  };
}
