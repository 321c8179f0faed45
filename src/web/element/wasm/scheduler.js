// Shares the main thread among all widgets, so that the page stays responsive. Playing happens in animation frames.
// Jobs run in turns of the event loop, each with a time budget. Nothing is scheduled while there is nothing to do.

/**
 * @typedef {object} Client
 * @property {() => boolean} isAnimating Whether it is playing and on screen.
 * @property {(frameTime: number, deadline: number) => void} advance Computes the generations that are due.
 * @property {() => void} drawFrame Runs in the frame after `requestFrame`, once all clients have advanced.
 * @property {() => void} work Runs in a turn after `requestWork`, and should return by `workDeadline()`.
 */

const FRAME_BUDGET_MS = 10;
const WORK_BUDGET_MS = 12;
/** This is enough to read a pattern that was written by hand. */
const NEW_JOB_BUDGET_MS = 2;
const MAX_EXTENSIONS_PER_TURN = 4;
/** A timer could miss the frame that it is meant for, so a shorter wait is spent in frames. */
const MIN_TIMER_MS = 35;
/** The first frame after a pause is dated up to this long before it was requested. */
const FRAME_MS = 17;

/** @type {Set<Client>} */
const frameQueue = new Set();
/** @type {Set<Pick<Client, "work">>} */
const workQueue = new Set();
/** @type {WeakMap<Client, ReturnType<typeof setTimeout>>} */
const frameTimers = new WeakMap();
let isFrameRequested = false;
/** This is 0 until something asks for a deadline in the current turn. */
let deadline = 0;
let extensions = 0;
/** @type {MessageChannel | undefined} */
let channel;

/** @param {Client} client */
export function requestFrame(client) {
  frameQueue.add(client);
  if (!isFrameRequested) requestAnimationFrame(runFrame);
  isFrameRequested = true;
}

/**
 * Requests the first frame from a time on. Even a frame that changes nothing keeps the browser busy.
 * @type {(client: Client, time: number) => void}
 */
export function requestFrameAt(client, time) {
  clearTimeout(frameTimers.get(client));
  const wait = time - performance.now();
  if (wait < MIN_TIMER_MS) requestFrame(client);
  else frameTimers.set(client, setTimeout(requestFrame, wait + FRAME_MS, client));
}

/** @param {Client} client */
export function cancelFrame(client) {
  clearTimeout(frameTimers.get(client));
  frameQueue.delete(client);
}

/** @param {number} frameTime */
function runFrame(frameTime) {
  const clients = [...frameQueue];
  frameQueue.clear();
  isFrameRequested = false;
  const animating = clients.filter((client) => client.isAnimating());
  const start = performance.now();
  const budget = FRAME_BUDGET_MS / animating.length;
  animating.forEach((client, index) => client.advance(frameTime, start + budget * (index + 1)));
  for (const client of clients) client.drawFrame();
}

/**
 * Returns the time at which work in the current turn must stop, and schedules the next turn. Short calls share one
 * deadline, so that a script's `await step()` loop gets quick answers without freezing the page.
 */
export function workDeadline() {
  if (!deadline) {
    deadline = performance.now() + WORK_BUDGET_MS;
    // Unlike a timer, a message is not delayed, even in a background tab.
    channel ??= new MessageChannel();
    channel.port1.onmessage = runTurn;
    channel.port2.postMessage(0);
  }
  return deadline;
}

/** Extends the deadline a little, so that a small job finishes at once however busy the script has been. */
export function newJobDeadline() {
  const minDeadline = performance.now() + NEW_JOB_BUDGET_MS;
  if (workDeadline() < minDeadline && extensions < MAX_EXTENSIONS_PER_TURN) {
    deadline = minDeadline;
    extensions++;
  }
  return deadline;
}

/** @param {Pick<Client, "work">} client */
export function requestWork(client) {
  workQueue.add(client);
  workDeadline();
}

/** Waits for the next turn if this turn's time budget is spent. */
export async function yieldToBrowser() {
  if (performance.now() >= workDeadline()) await new Promise((resolve) => requestWork({ work: () => resolve(0) }));
}

function runTurn() {
  // A port with a listener would keep Node from exiting, and the tests and the benchmark unpack sheets there.
  if (channel) channel.port1.onmessage = null;
  deadline = extensions = 0;
  // A client that requests more work goes to the back of the queue.
  for (const client of [...workQueue]) {
    if (performance.now() >= workDeadline()) break;
    workQueue.delete(client);
    client.work();
  }
}
