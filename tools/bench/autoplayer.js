// Plays the page, skipping the waits between moves, and times each input that changes the table.
// With `instantFrames`, it skips the waits for frames as well.

async ({ inputs = Number.POSITIVE_INFINITY, cards = Number.POSITIVE_INFINITY, instantFrames }) => {
  if (!window.autoplay) {
    const realNow = performance.now.bind(performance);
    const state = {
      realNow,
      realTimeout: setTimeout.bind(window),
      realFrame: requestAnimationFrame.bind(window),
      skipped: 0,
      timers: new Map(),
      frames: [],
      ids: 1e6,
    };
    window.autoplay = state;
    performance.now = () => realNow() + state.skipped;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
    window.setTimeout = (task, delay = 0) => {
      state.timers.set(++state.ids, { task, due: performance.now() + delay });
      return state.ids;
    };
    window.clearTimeout = (id) => state.timers.delete(id);
    window.requestAnimationFrame = (task) => state.frames.push(task);
  }
  const { realNow, realTimeout, realFrame, timers, frames } = autoplay;
  const table = document.querySelector(".table");
  const pile = document.querySelector("[data-pile]");
  const channel = new MessageChannel();
  const nextTask = () =>
    new Promise((done) => {
      channel.port1.onmessage = done;
      channel.port2.postMessage(0);
    });

  async function nextFrame() {
    const runFrame = () => {
      for (const task of frames.splice(0)) task();
    };
    if (instantFrames) runFrame();
    else await new Promise((done) => realFrame(() => done(runFrame())));
    await nextTask();
  }

  const handled = [];
  const drawn = [];
  let laid = 0;
  let faceUp = "";

  async function press(id) {
    if (!instantFrames) {
      // A player takes a moment to react, and the table's motion runs on meanwhile.
      for (const animation of document.getAnimations()) animation.currentTime += 300;
      for (let frame = 0; frame < 3; frame++) await nextFrame();
      // A finger lands at any point between two frames.
      await new Promise((done) => realTimeout(done, handled.length % 17));
    }
    const before = table.textContent;
    const start = realNow();
    document.getElementById(id).dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    const took = realNow() - start;
    const changed = table.textContent !== before;
    await nextFrame();
    if (changed && !instantFrames) {
      handled.push(took);
      drawn.push(realNow() - start);
    }
  }

  for (let step = 0; handled.length < inputs && laid < cards; step++) {
    const fan = [...pile.children].map((card) => card.dataset.card);
    const isNew = fan.length > 0 && String(fan) !== faceUp;
    faceUp = String(fan);
    if (isNew && !/burn|give/.test(table.querySelector(".news").textContent)) laid++;
    const pattern = fan.slice(-3, -1).some((card) => card[0] === fan.at(-1)[0]);

    if (table.dataset.phase === "over" && document.querySelector("#dialog[open]")) {
      await nextFrame();
      document.getElementById("new-game").click();
    } else if (isNew && (pattern ? step % 2 : step % 41 === 0)) {
      autoplay.skipped += 300;
      await press("slap");
    } else if (table.matches(".can-play[data-phase=playing]")) {
      await press("play");
    } else {
      const [id, timer] = [...timers].sort((a, b) => a[1].due - b[1].due)[0] ?? [];
      if (timer) {
        autoplay.skipped += Math.max(0, timer.due - performance.now());
        timers.delete(id);
        timer.task();
        await nextTask();
      }
      if (frames.length || !timer) await nextFrame();
    }
    if (instantFrames && step % 50 === 0) {
      for (const animation of document.getAnimations()) animation.finish();
      await new Promise(realFrame);
    }
  }
  channel.port1.onmessage = null;
  return { handled, drawn };
};
