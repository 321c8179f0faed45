// Plays through what visitors do in their first seconds. The functions that this runs decide what is in which part.
// Anything that is left out here still works, but waits for the next part. Anything that is added delays a picture.

/** @import { AnnotationText, Command } from "../src/web/generated/bridge.js" */
/** @import { Attributes, CoreClass } from "./simulated-widget.mjs" */

import { getBoardTasks } from "../src/web/teaching/formats/sheet.js";
import { createCourseSheet } from "../src/web/teaching/course/sheet.js";
import { CANVAS_SIZES, SimulatedWidget } from "./simulated-widget.mjs";

const GLIDER_GRID = "\n  .O.\n  ..O\n  OOO\n";
const GLIDER_RLE = "#N Glider\n#C It moves.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";
/** These cells change in the course's first task. @type {[number, number][]} */
// prettier-ignore
const FIRST_ANSWER = [[2, 3], [4, 3], [3, 2], [3, 4]];

/** @type {Attributes[]} */
const DEFAULT_TAGS = [
  { pattern: "collision", lang: "de", theme: "auto", speed: "fast" },
  { controls: "full" },
  { controls: "full", size: "fit" },
];
/** @type {Command[]} */
const PLAY_BUTTONS = ["play-or-pause", { step: 1 }];
/** @type {Command[]} */
const OTHER_BUTTONS = [{ "speed-stop": 3 }, { open: "collision" }, { randomize: {} }, "clear", { switch: "panel" }];

/**
 * What the part `module` can do: show and play a random start or the example.
 * @param {CoreClass} Core
 */
export function watchDefaultBoards(Core) {
  for (const size of CANVAS_SIZES) {
    for (const attributes of DEFAULT_TAGS) {
      const widget = new SimulatedWidget(Core, attributes, { size });
      // The main page turns this on as soon as it has started.
      widget.dispatch("enable-autosave", "script");
      widget.autoplay();
      // A listener may ask these before `ready` has resolved.
      widget.core.cells(false);
      widget.query({ "is-alive": [1, 1] });
      widget.query({ "cell-rect": [1, 1] });
      widget.passOver();
      for (const command of PLAY_BUTTONS) widget.dispatch(command);
    }
  }
}

/**
 * What the part `common` adds: the plane, written and shared patterns, drawing, saving, and the start of the course.
 * @param {CoreClass} Core
 */
export function useCommonBoards(Core) {
  /** @type {AnnotationText[]} */
  const annotations = [
    { at: "5 2 3 3", to: "1 1", generations: "0-4", label: "Here it begins, and it will move away." },
  ];
  /** @type {Attributes[]} */
  const tags = [
    ...DEFAULT_TAGS,
    { pattern: "gosper-glider-gun" },
    { pattern: GLIDER_GRID, size: "13x9", edges: "dead", mode: "explain", controls: "step reset", speed: "4" },
    { pattern: ".O. ..O OOO", size: "13x9", edges: "wrap", show: "axes", "stop-at": "22" },
    { pattern: GLIDER_RLE, controls: "full", theme: "dark" },
    { pattern: "bo$2bo$3o!", size: "19x19", view: "2 2 12 9", controls: "none", readonly: "" },
    { controls: "full", seed: "7", size: "40x30" },
  ];
  for (const size of CANVAS_SIZES) {
    const linked = ["", ":T80,50"].map(
      (torus) => `0\f#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = B3/S23${torus}\nbo$2bo$3o!`,
    );
    const widgets = [
      ...tags.map((attributes) => new SimulatedWidget(Core, attributes, { size, annotations })),
      ...linked.map((pattern) => new SimulatedWidget(Core, { pattern, theme: "classic" }, { size, isLink: true })),
    ];
    for (const widget of widgets) {
      widget.dispatch("enable-autosave", "script");
      widget.autoplay();
      widget.draw();
      widget.showFrames(30);
      widget.type("ArrowLeft", " ");
      widget.dispatch("stop-editing");
      for (const command of [...PLAY_BUTTONS, ...OTHER_BUTTONS]) widget.dispatch(command);
    }
  }
  startCourse(Core);
}

/** @param {CoreClass} Core */
function startCourse(Core) {
  const translator = /** @type {any} */ ({ say: () => "This stands for a task’s text, of the usual length." });
  const tasks = getBoardTasks(createCourseSheet(translator));
  const hidden = new SimulatedWidget(Core, { pattern: "empty" });
  for (const { goal, pattern } of tasks) {
    hidden.query({ goal });
    hidden.query({ "pattern-header": pattern });
  }
  const { task, goal, pattern } = tasks[0];
  for (const size of CANVAS_SIZES) {
    const widget = new SimulatedWidget(Core, { task, goal, pattern, controls: "play step" }, { size });
    widget.draw();
    widget.query({ work: null });
    widget.dispatch({ predict: "check" });
    widget.query({ work: null });
  }
  const widget = new SimulatedWidget(Core, { task, goal, pattern, controls: "play step" });
  for (const cell of FIRST_ANSWER) widget.click(cell);
  widget.dispatch({ predict: "check" });
  widget.query({ work: null });
  // What a pupil draws for any other task is shown and saved at once. Only checking it has to wait.
  for (const { task, goal, pattern, maxEdits } of tasks) {
    const widget = new SimulatedWidget(Core, { task, goal, pattern, "max-edits": maxEdits, controls: "play step" });
    widget.click([4, 5]);
    widget.query({ work: null });
  }
}
