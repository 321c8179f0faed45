// Shares the main thread among the widgets. Nothing is scheduled while nothing is to do.

/**
 * @typedef {object} Widget
 * @property {() => boolean} wantsTicks
 * @property {(time: number, deadline: number) => void} tick
 * @property {() => void} frame
 * @property {() => void} work
 */

/** In milliseconds: the share of a frame for playing, and one task of longer work. */
const FRAME_BUDGET = 10;
const SLICE = 12;
/** In milliseconds: enough to read a pattern that was written by hand. */
const MINIMUM_SLICE = 2;
const MOST_EXTENSIONS = 4;

/** @type {Set<Widget>} */
const awaitingFrame = new Set();
/** @type {Set<Pick<Widget, "work">>} */
const awaitingTask = new Set();
let hasFrame = false;
/** The end of the current slice, or 0 if none has begun since the last task. */
let deadline = 0;
let extensions = 0;
/** @type {MessageChannel | undefined} */
let channel;

/** @param {Widget} widget */
export function requestFrame(widget) {
  awaitingFrame.add(widget);
  if (!hasFrame) requestAnimationFrame(runFrame);
  hasFrame = true;
}

/** @param {number} time */
function runFrame(time) {
  const widgets = [...awaitingFrame];
  awaitingFrame.clear();
  hasFrame = false;
  const playing = widgets.filter((widget) => widget.wantsTicks());
  const start = performance.now();
  playing.forEach((widget, index) => widget.tick(time, start + (FRAME_BUDGET * (index + 1)) / playing.length));
  widgets.forEach((widget) => widget.frame());
}

/**
 * The deadline for work in the current task. Many short calls share it, so that a script's
 * `await step()` loop gets quick answers and still lets the page yieldToBrowser.
 */
export function sliceDeadline() {
  if (!deadline) {
    deadline = performance.now() + SLICE;
    // Unlike a timer, a message is not delayed, even in a background tab.
    channel ??= new MessageChannel();
    channel.port1.onmessage = runTask;
    channel.port2.postMessage(0);
  }
  return deadline;
}

/** The deadline for a new job: a small one is done at once, however busy the script has been. */
export function minimumSlice() {
  const least = performance.now() + MINIMUM_SLICE;
  if (sliceDeadline() < least && extensions++ < MOST_EXTENSIONS) deadline = least;
  return deadline;
}

/** @param {Pick<Widget, "work">} widget */
export function requestTask(widget) {
  awaitingTask.add(widget);
  sliceDeadline();
}

/** Waits for the next task if this one's slice is spent. */
export async function yieldToBrowser() {
  if (performance.now() >= sliceDeadline()) await new Promise((resolve) => requestTask({ work: () => resolve(0) }));
}

function runTask() {
  deadline = extensions = 0;
  // Those that ask again go to the back of the line.
  for (const widget of [...awaitingTask]) {
    if (performance.now() >= sliceDeadline()) break;
    awaitingTask.delete(widget);
    widget.work();
  }
}

/** @param {Widget} widget */
export function forget(widget) {
  awaitingFrame.delete(widget);
}
