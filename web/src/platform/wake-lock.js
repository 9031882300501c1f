// Keeps the screen on while a game is in play.

export function createWakeLock() {
  let wanted = false;
  /** It stands until the player's next gesture. */
  let refused = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;

  function ask() {
    // Safari grants it only in a user activation, which a touch is not until it lifts.
    if (!wanted || lock || refused || !navigator.userActivation?.isActive) return;
    const asked = navigator.wakeLock?.request("screen").catch(() => undefined);
    const forget = () => {
      if (lock === asked) lock = undefined;
    };
    lock = asked;
    asked?.then((granted) => {
      refused = !granted;
      if (granted) granted.onrelease = forget;
      else forget();
    });
  }

  for (const gesture of ["pointerup", "keyup"]) {
    addEventListener(gesture, () => {
      refused = false;
      ask();
    });
  }

  return {
    /** @param {import("../types.js").Reply} reply */
    follow({ view }) {
      wanted = view.begun && (view.phase === "playing" || view.phase === "lead-in");
      if (wanted) return ask();
      lock?.then((granted) => granted?.release());
      lock = undefined;
    },
  };
}
