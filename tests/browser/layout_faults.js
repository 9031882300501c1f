// Lists whatever scrolls, overlaps, is cut off or is too small to tap. Run in the page.
() => {
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );
  const name = (element) =>
    `${element.id || element.className || element.tagName} "${element.textContent.trim().slice(0, 24)}"`;
  const box = (element) => element.getBoundingClientRect();
  const inside = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  for (const element of [document.documentElement, document.body]) {
    if (element.scrollWidth > innerWidth || element.scrollHeight > innerHeight)
      faults.push("the page scrolls");
  }

  const dialog = document.querySelector("#dialog[open]");
  if (dialog) {
    if (!inside(box(dialog), screen)) faults.push("the dialog is off the screen");
    for (const element of all("#dialog, #dialog :is(div, p, button, td, th):not(.chart *)")) {
      if (element.scrollWidth > element.clientWidth + 1) faults.push(`${name(element)} is cut off`);
    }
    for (const element of all(".dialog-body > :not(textarea)")) {
      if (element.scrollHeight > element.clientHeight + 2)
        faults.push(`${name(element)} spills over`);
    }
    return faults;
  }

  const parts = all(
    ".bar > :not(.menu), .menu > *, .rival, [data-pile], .first-card .card, .chances, .countdown, .fact, " +
      ".news, .prompt, .legend > *, #play, .identity, .extra > *, #slap",
  ).filter((part) => box(part).height > 0);
  parts.forEach((part, index) => {
    const a = box(part);
    if (!inside(a, screen)) faults.push(`${name(part)} is off the screen`);
    for (const other of parts.slice(index + 1)) {
      const b = box(other);
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  });
  for (const text of all(
    ".news, .prompt, .name, .tag, .count, .fact, .chip, h1, .callout, .extra > *, .legend-item",
  )) {
    if (text.scrollWidth > text.clientWidth + 1 || !inside(box(text), screen))
      faults.push(`${name(text)} is cut off`);
  }
  for (const target of all(".table button, .pile-zone, .bar button, .bar select")) {
    if (Math.min(box(target).width, box(target).height) < 44)
      faults.push(`${name(target)} is under 44 px`);
  }
  return faults;
};
