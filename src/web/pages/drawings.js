// Keeps the main page's drawing in browser storage, and offers it back on the next visit.
// docs/element.md defines the format.

/** @typedef {import("../game-of-life.js").GameOfLifeElement} Life */

const KEY = "game-of-life:drawings";
const VERSION = 1;
/** More would not fit in a browser's storage anyway, and would take long to find that out. */
const MOST_CELLS = 1_000_000;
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
  let isDue = false;
  let isResting = false;
  const store = async () => {
    if (!isDue) return;
    isDue = false;
    byId("unreadable").hidden = true;
    const { population } = life.stats;
    // An emptied board is no drawing, and must not replace one.
    if (population === 0) return;
    const drawing = population <= MOST_CELLS ? await life.export("rle").catch(() => "") : "";
    // The last visit's drawing stays as the second, so one stray click cannot destroy it.
    const other =
      readDrawings()
        ?.filter((stored) => stored !== ours && stored !== drawing)
        .slice(0, 1) ?? [];
    const isKept = Boolean(drawing) && writeDrawings([drawing, ...other]);
    if (isKept) ours = drawing;
    byId("unkept").hidden = isKept;
  };
  life.addEventListener("life-edit", () => {
    isDue = true;
    if (isResting) return;
    isResting = true;
    setTimeout(() => {
      isResting = false;
      store();
    }, INTERVAL);
  });
  // A new rule, size or edge is no edit, but belongs to the drawing if that is on the board.
  let board = "";
  life.addEventListener("life-change", async () => {
    const before = board;
    board = JSON.stringify(life.board);
    const stored = (board !== before && readDrawings()) || [];
    if (!stored.length || life.stats.population > MOST_CELLS) return;
    const drawing = await life.export("rle").catch(() => "");
    const index = stored.findIndex((each) => cellsOf(each) === cellsOf(drawing));
    if (index < 0 || stored.includes(drawing)) return;
    if (stored[index] === ours) ours = drawing;
    stored[index] = drawing;
    byId("unkept").hidden = writeDrawings(stored);
  });
  // Before the board moves on, and before the page goes.
  life.addEventListener("play", store);
  addEventListener("click", store, true);
  addEventListener("keydown", store, true);
  addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", store);
}
