/**
 * Does seeded random things to the widget `life`, some of them inside its event listeners. It never waits for a
 * promise, so that many arrive during a step, a load or a rewind. It runs in the page, and can use nothing outside
 * itself. Returns the errors that it found, and how often it acted in each situation.
 */
export async function runMonkey({ seed, actions }) {
  let state = Math.imul(seed, 0x9e3779b9) | 1;
  const randomInt = (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
  const pick = (choices) => choices[randomInt(choices.length)];
  const report = { errors: [], inListeners: 0, duringSteps: 0, whileRemoved: 0, compared: 0 };
  const parent = life.parentNode;
  const pendingPromises = new Set();
  let runningSteps = 0;

  const NUMBERS = [0, 1, 1, 2, 3, 7, 30, 100, 1000, 5000, -1, 1.5, NaN, "4", null];
  const PATTERNS = [
    ...["random", "empty", "collision", "glider", "block", "nonsense!", "", ".O.\n..O\nOOO", "bo$2bo$3o!"],
    ...["x=3,y=3,rule=B36/S23:P20,9\nb2o$2o$bo!", "#CXRLE Pos=4503599627370480,0 Gen=77\nx=3,y=3\nbo$2bo$3o!"],
  ];
  const ATTRIBUTES = {
    pattern: PATTERNS,
    size: ["3x3", "12x8", "80x50", "129x17", "8192x3", "3x900", "300x300", "2x2", "4000x1500"],
    edges: ["wrap", "dead", "infinite", "infinite", "klein", "sphere"],
    rule: ["B3/S23", "B3/S23", "HighLife", "B2/S", "B3/S012345678", "B/S", "B0/S", "B2-a/S12", "B2/S34H", "W30", "B9"],
    density: [0, 10, 35, 100, 101],
    count: [0, 1, 500, 1e9],
    seed: [0, 1, "18446744073709551615"],
    speed: ["slow", "fast", "max", "max", 1000, 0],
    theme: ["classic", "school", "dark", "contrast"],
    controls: ["full", "full", "full", "full", "basic", "none", "tools timeline"],
    mode: ["watch", "edit", "explain", "predict"],
    colours: ["#ff0000 - #00ff00"],
    show: ["trail", "counts changes"],
    view: ["follow", "5 5 10 10", "-4503599627370496 0 4503599627370496 1"],
    counters: ["1 2 3 - - -"],
    lang: ["en", "de", "ar", "tlh"],
    autoplay: [""],
    readonly: [""],
  };
  const KEYS = [..."adwsnbr+-=fepcmthvzy? ", "Enter", "Delete", "Escape"].concat(
    ["Left", "Right", "Up", "Down"].map((direction) => `Arrow${direction}`),
  );
  const randomCell = () =>
    randomInt(20) ? [randomInt(40) - 3, randomInt(30) - 3] : [pick([2 ** 52, -(2 ** 52), 1e9, 0.5, NaN]), 0];
  const step = (generations) => {
    runningSteps++;
    return life.step(generations).finally(() => runningSteps--);
  };
  const METHODS = [
    ...["play", "pause", "reset", "clear", "undo", "undo", "redo", "fit", "identify", "shareUrl"].map(
      (name) => () => life[name](),
    ),
    () => step(pick(NUMBERS)),
    () => step(pick(NUMBERS)),
    () => step(pick([1e6, 2 ** 40, 2 ** 52])),
    () => life.back(pick(NUMBERS)),
    () => life.randomize(pick([{ density: randomInt(101) }, { count: randomInt(600) }, { density: -1 }])),
    () => life.load(pick(PATTERNS)),
    () => life.load(new Blob([pick(PATTERNS)])),
    () => life.shareUrl().then((link) => life.load(link)),
    () => life.export(pick(["rle", "cells", "life106", "mc", "grid", "csv", "png", "gif", "bmp"]), { generations: 3 }),
    () => life.setCell(...randomCell(), randomInt(3) > 0),
    () => life[pick(["getCell", "explain", "cellRect"])](...randomCell()),
  ];

  const send = (target, event) => target.dispatchEvent(event);
  const canvas = () => life.shadowRoot.querySelector(".stage canvas");
  const randomPosition = () => {
    const { x, y, width, height } = canvas().getBoundingClientRect();
    return { clientX: x + randomInt(width + 40) - 20, clientY: y + randomInt(height + 40) - 20, bubbles: true };
  };
  function usePointer() {
    const contact = {
      pointerId: randomInt(8) ? 1 : 2,
      pointerType: pick(["mouse", "touch"]),
      button: randomInt(9) ? 0 : 2,
    };
    for (const type of pick([["down", "up"], ["down", "move", "move", "up"], ["down"], ["move"], ["up"], ["cancel"]])) {
      send(canvas(), new PointerEvent(`pointer${type}`, { ...randomPosition(), ...contact }));
    }
  }
  function pressKey() {
    const modifiers = { shiftKey: !randomInt(4), ctrlKey: !randomInt(5) };
    send(canvas(), new KeyboardEvent("keydown", { key: pick(KEYS), ...modifiers, bubbles: true }));
  }
  function operateControl() {
    // This leaves out the controls that lead out of the page: files, printing, fullscreen and the clipboard.
    const controls = life.shadowRoot.querySelectorAll(
      ":is(button, input):is(:not([data-action]), [data-action^=share]:not([data-action=share-page]), [data-action=close])",
    );
    const control = pick(controls);
    if (!control?.matches("input:not([type=checkbox], [type=radio])")) return control?.click();
    control.value = control.type === "range" ? randomInt(Number(control.max) + 1) : pick([...NUMBERS.slice(0, 8), "x"]);
    for (const type of ["input", "change"]) send(control, new Event(type, { bubbles: true }));
  }
  function changeAttribute() {
    const [name, values] = pick(Object.entries(ATTRIBUTES));
    // `controls` stays and `readonly` is rare, so that there is usually something to operate.
    const shouldRemove = name === "readonly" ? randomInt(8) > 0 : name !== "controls" && randomInt(3) > 1;
    if (shouldRemove) life.removeAttribute(name);
    else life.setAttribute(name, randomInt(20) ? pick(values) : "?");
  }
  const zoom = () =>
    send(canvas(), new WheelEvent("wheel", { ...randomPosition(), deltaY: randomInt(600) - 300, ctrlKey: true }));
  const moveOrRemove = () => (randomInt(4) ? parent.append(life) : life.remove());
  const call = () => pick(METHODS)();
  // An action that is listed several times is picked more often.
  const ACTIONS = [
    ...[call, call, call, operateControl, operateControl, operateControl],
    ...[usePointer, usePointer, pressKey, pressKey, changeAttribute, () => pick([zoom, moveOrRemove])()],
  ];

  /** The widget rejects bad input with a plain `Error` that has no cause. Anything else is a bug. */
  function checkError(error) {
    if (error?.constructor !== Error || error.cause) report.errors.push(String(error?.cause?.stack ?? error?.stack));
  }
  function act() {
    report.duringSteps += runningSteps > 0;
    report.whileRemoved += !life.isConnected;
    try {
      const result = pick(ACTIONS)();
      if (!(result instanceof Promise)) return;
      pendingPromises.add(result);
      result.catch(checkError).finally(() => pendingPromises.delete(result));
    } catch (error) {
      checkError(error);
    }
  }
  function checkPopulation() {
    if (report.errors.length) return;
    const { population } = life.stats;
    if (population > 100_000) return life.clear();
    report.compared++;
    const listed = life.cells().length;
    if (listed !== population) report.errors.push(`A population of ${population}, but ${listed} cells.`);
  }

  const listeners = new AbortController();
  for (const type of ["play", "pause", "life-change", "life-edit", "life-error", "life-answer"]) {
    const listener = () => {
      if (randomInt(4)) return;
      report.inListeners++;
      act();
    };
    life.addEventListener(type, listener, listeners);
  }
  for (let count = 0; count < actions && !report.errors.length; count++) {
    act();
    checkPopulation();
    if (!randomInt(8)) await new Promise(randomInt(2) ? requestAnimationFrame : setTimeout);
  }
  listeners.abort();

  // Taking the element out ends its work, and no promise may be left waiting.
  parent.append(life);
  life.remove();
  await Promise.allSettled(pendingPromises);
  parent.append(life);
  checkPopulation();
  return report;
}
