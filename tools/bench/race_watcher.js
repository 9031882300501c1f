// Listens in on the engine's replies, to know when each computer's slap is due and when it shows.

window.race = {};
const { parse } = JSON;
const afterPaint = (task) => requestAnimationFrame(() => setTimeout(() => task(performance.now())));
const press = (id) => document.getElementById(id).click();
/** A computer that is slower than this has missed the pattern, and its next move is no slap. */
const SLOWEST_MS = 850;

JSON.parse = (...text) => {
  const reply = parse(...text);
  if (!reply?.view) return reply;
  const { view, cues, wake, stamp } = reply;
  if (view.pile.faceUp === 2 && stamp) {
    race.fresh = true;
    afterPaint((cardDrawn) => Object.assign(race, { cardDrawn }));
  } else if (race.fresh) {
    race.fresh = false;
    if (wake && wake < performance.now() + SLOWEST_MS) race.started(wake - 1);
    else setTimeout(() => press("slap"), 50);
  }
  for (const { seat, detail } of cues.filter((cue) => cue.type === "slap")) {
    afterPaint((drawn) => race.finished?.({ seat, detail, drawn, cardDrawn: race.cardDrawn }));
  }
  return reply;
};

/** Resolves with when the next computer's slap is due, and stalls the page across that moment. */
race.next = async ([before, after]) => {
  // Every pile here is a lead and its match, so the player's part is to lay a card when asked.
  const player = setInterval(
    () => document.querySelectorAll("[data-card]").length < 2 && press("play"),
    150,
  );
  const due = await new Promise((started) => Object.assign(race, { started }));
  clearInterval(player);
  race.result = new Promise((finished) => Object.assign(race, { finished }));
  setTimeout(
    () => {
      while (performance.now() < due + after && before + after > 0);
    },
    due - before - performance.now(),
  );
  return due;
};

addEventListener("pointerdown", (event) => Object.assign(race, { touched: event.timeStamp }), true);
