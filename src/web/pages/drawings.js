// Keeps the main page's drawing in browser storage, and offers it back on the next visit.
// docs/element.md defines the format.

/** @import { GameOfLifeElement as Life } from "../element/element.js" */

import { WATCH_DRAWING } from "../element/page.js";

const KEY = "game-of-life:drawings";
const VERSION = 1;
/** In milliseconds: edits that follow each other closely are stored together. */
const INTERVAL = 250;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @returns {string[] | undefined} RLE texts, newest first; nothing if they cannot be understood */
function readDrawings() {
  let text;
  try {
    text = localStorage.getItem(KEY);
  } catch {
    return [];
  }
  try {
    const { version, drawings } = JSON.parse(text ?? `{"version":${VERSION},"drawings":[]}`);
    const isText = (/** @type {unknown} */ drawing) => typeof drawing === "string";
    return version === VERSION && drawings.every(isText) ? drawings : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string[]} drawings
 * @returns {boolean} whether at least the first was kept
 */
function writeDrawings(drawings) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, drawings }));
    return true;
  } catch {
    return drawings.length > 1 && writeDrawings(drawings.slice(0, 1));
  }
}

/** @param {string} rle */
const cellsOf = (rle) => rle.replace(/^[#x].*\n/gm, "");

/** @param {Life} life */
export function keepDrawings(life) {
  const earlier = readDrawings();
  byId("unreadable").hidden = Boolean(earlier);
  byId("offer").hidden = !earlier?.length;
  ["restore", "restore-older"].forEach((id, index) => {
    const drawing = earlier?.[index];
    byId(id).hidden = !drawing;
    byId(id).onclick = async () => {
      life.pause();
      // A damaged drawing is refused in the widget, with its cause.
      await life.load(drawing ?? "").catch(() => {});
    };
  });

  /** @type {string | undefined} */
  let ours;
  /** @param {string | null} drawing */
  const keep = (drawing) => {
    byId("unreadable").hidden = true;
    // The last visit's drawing stays as the second, so one stray click cannot destroy it.
    const other = readDrawings()?.filter((stored) => stored !== ours && stored !== drawing) ?? [];
    const isKept = drawing !== null && writeDrawings([drawing, ...other.slice(0, 1)]);
    if (isKept) ours = drawing;
    byId("unkept").hidden = isKept;
  };
  /**
   * A new rule, size or edge belongs to a stored drawing if that is on the board.
   * @param {string} drawing
   */
  const revise = (drawing) => {
    const stored = readDrawings() ?? [];
    const index = stored.findIndex((each) => cellsOf(each) === cellsOf(drawing));
    if (index < 0 || stored.includes(drawing)) return;
    if (stored[index] === ours) ours = drawing;
    stored[index] = drawing;
    byId("unkept").hidden = writeDrawings(stored);
  };

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const store = () => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const drawing = readDrawing();
    if (drawing?.isDrawn) keep(drawing.text);
    else if (drawing?.text) revise(drawing.text);
  };
  const readDrawing = life[WATCH_DRAWING](() => (timer ??= setTimeout(store, INTERVAL)));
  // Before another document may take its place, and before the page goes.
  addEventListener("click", store, true);
  addEventListener("keydown", store, true);
  addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", store);
}
