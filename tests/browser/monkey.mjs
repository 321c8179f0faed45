/**
 * Runs in the page: does seeded random things to `life`, some of them inside its event listeners,
 * and never waits for a promise, so that many arrive during a step, a load or a rewind.
 * Returns the faults that it found, and how often it acted in each situation.
 */
export async function monkey({ seed, actions }) {
  let state = Math.imul(seed, 0x9e3779b9) | 1;
  const below = (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
  const pick = (choices) => choices[below(choices.length)];
  const report = { faults: [], inListeners: 0, duringSteps: 0, whileRemoved: 0, compared: 0 };
  const home = life.parentNode;
  const unsettled = new Set();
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
    ["Left", "Right", "Up", "Down"].map((way) => `Arrow${way}`),
  );
  const cell = () => (below(20) ? [below(40) - 3, below(30) - 3] : [pick([2 ** 52, -(2 ** 52), 1e9, 0.5, NaN]), 0]);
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
    () => life.randomize(pick([{ density: below(101) }, { count: below(600) }, { density: -1 }])),
    () => life.load(pick(PATTERNS)),
    () => life.load(new Blob([pick(PATTERNS)])),
    () => life.shareUrl().then((link) => life.load(link)),
    () => life.export(pick(["rle", "cells", "life106", "mc", "csv", "png", "gif", "bmp"]), { generations: 3 }),
    () => life.setCell(...cell(), below(3) > 0),
    () => life[pick(["getCell", "explain", "cellRect"])](...cell()),
  ];

  const send = (target, event) => target.dispatchEvent(event);
  const canvas = () => life.shadowRoot.querySelector(".stage canvas");
  const somewhere = () => {
    const { x, y, width, height } = canvas().getBoundingClientRect();
    return { clientX: x + below(width + 40) - 20, clientY: y + below(height + 40) - 20, bubbles: true };
  };
  function point() {
    const contact = { pointerId: below(8) ? 1 : 2, pointerType: pick(["mouse", "touch"]), button: below(9) ? 0 : 2 };
    for (const type of pick([["down", "up"], ["down", "move", "move", "up"], ["down"], ["move"], ["up"], ["cancel"]])) {
      send(canvas(), new PointerEvent(`pointer${type}`, { ...somewhere(), ...contact }));
    }
  }
  function press() {
    const modifiers = { shiftKey: !below(4), ctrlKey: !below(5) };
    send(canvas(), new KeyboardEvent("keydown", { key: pick(KEYS), ...modifiers, bubbles: true }));
  }
  function operateControl() {
    // Left out are those that lead out of the page: files, printing, fullscreen and the clipboard.
    const controls = life.shadowRoot.querySelectorAll(
      ":is(button, input):is(:not([data-action]), [data-action^=share]:not([data-action=share-page]), [data-action=close])",
    );
    const control = pick(controls);
    if (!control?.matches("input:not([type=checkbox], [type=radio])")) return control?.click();
    control.value = control.type === "range" ? below(Number(control.max) + 1) : pick([...NUMBERS.slice(0, 8), "x"]);
    for (const type of ["input", "change"]) send(control, new Event(type, { bubbles: true }));
  }
  function changeAttribute() {
    const [name, values] = pick(Object.entries(ATTRIBUTES));
    if (name !== "controls" && below(name === "readonly" ? 8 : 3) > (name === "readonly" ? 0 : 1)) {
      life.removeAttribute(name);
    } else {
      life.setAttribute(name, below(20) ? pick(values) : "?");
    }
  }
  const zoom = () =>
    send(canvas(), new WheelEvent("wheel", { ...somewhere(), deltaY: below(600) - 300, ctrlKey: true }));
  const move = () => (below(4) ? home.append(life) : life.remove());
  const call = () => pick(METHODS)();
  const KINDS = [call, call, call, operateControl, operateControl, operateControl, point, point, press, press];
  KINDS.push(changeAttribute, () => pick([zoom, move])());

  /** A refusal is a plain `Error` without a cause. Anything else has come through by accident. */
  function judge(error) {
    if (error?.constructor !== Error || error.cause) report.faults.push(String(error?.cause?.stack ?? error?.stack));
  }
  function act() {
    report.duringSteps += runningSteps > 0;
    report.whileRemoved += !life.isConnected;
    try {
      const outcome = pick(KINDS)();
      if (!(outcome instanceof Promise)) return;
      unsettled.add(outcome);
      outcome.catch(judge).finally(() => unsettled.delete(outcome));
    } catch (error) {
      judge(error);
    }
  }
  function compare() {
    if (report.faults.length) return;
    const { population } = life.stats;
    if (population > 100_000) return life.clear();
    report.compared++;
    const listed = life.cells().length;
    if (listed !== population) report.faults.push(`A population of ${population}, but ${listed} cells.`);
  }

  const listening = new AbortController();
  for (const type of ["play", "pause", "life-change", "life-edit", "life-error", "life-answer"]) {
    const listener = () => {
      if (below(4)) return;
      report.inListeners++;
      act();
    };
    life.addEventListener(type, listener, listening);
  }
  for (let count = 0; count < actions && !report.faults.length; count++) {
    act();
    compare();
    if (!below(8)) await new Promise(below(2) ? requestAnimationFrame : setTimeout);
  }
  listening.abort();

  // Taking the element out ends its work, and no promise may be left waiting.
  home.append(life);
  life.remove();
  await Promise.allSettled(unsettled);
  home.append(life);
  compare();
  return report;
}
