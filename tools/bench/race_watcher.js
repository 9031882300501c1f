// Listens in on the engine's replies, to know when each computer's slap is due and when it shows.

window.race = {};
const { parse } = JSON;
const afterPaint = (task) => requestAnimationFrame(() => setTimeout(() => task(performance.now())));

JSON.parse = (...text) => {
  const reply = parse(...text);
  if (!reply?.view) return reply;
  const { view, cues, wake, stamp } = reply;
  const double = view.pile.fan.length === 2;
  if (double && stamp) afterPaint((time) => Object.assign(race, { cardDrawn: time }));
  if (double && !stamp && wake) race.started?.(wake - 1);
  for (const { seat, detail } of cues.filter((cue) => cue.type === "slap")) {
    afterPaint((drawn) => race.finished?.({ seat, detail, drawn, cardDrawn: race.cardDrawn }));
  }
  // Every pile here is a lead and its match, so the player's part is to lay a card when asked.
  if (view.canPlay && !double && !stamp)
    setTimeout(() => document.getElementById("play").click(), 150);
  return reply;
};

/** Resolves with when the next computer's slap is due, and stalls the page across that moment. */
race.next = async ([before, after]) => {
  race.result = undefined;
  const due = await new Promise((started) => Object.assign(race, { started }));
  race.result = new Promise((finished) => Object.assign(race, { finished }));
  setTimeout(
    () => {
      while (before + after > 0 && performance.now() < due + after);
    },
    due - before - performance.now(),
  );
  return due;
};

addEventListener("pointerdown", (event) => Object.assign(race, { touched: event.timeStamp }), true);
