// The doughnut's canvas: its size, and turning it by pointer or arrow keys.

/** @import { Pair } from "../../generated/bridge.js" */
/** @import { Session } from "../wasm/session.js" */
/** @import { Shadow } from "../shadow.js" */

/** It has no crisp cells to keep, so past this many pixels a side the browser stretches it. */
const LARGEST_SIDE = 640;
/** Turning costs far more than a new generation, and its blur is not seen. In pixels and milliseconds. */
const [SIDE_IN_MOTION, MOTION] = [360, 200];
/** When each was last turned. @type {WeakMap<Shadow, number>} */
const turned = new WeakMap();
/** In shares of a half turn. @type {Record<string, Pair | undefined>} */
const KEYS = { ArrowLeft: [-0.1, 0], ArrowRight: [0.1, 0], ArrowUp: [0, -0.1], ArrowDown: [0, 0.1] };

/**
 * @param {Shadow} shadow
 * @param {Session} session
 */
export function listenToDoughnut(shadow, session) {
  const { root } = shadow;
  /** @type {PointerEvent | undefined} */
  let last;
  /** @param {Event} event */
  const canvasOf = ({ target }) => /** @type {Element} */ (target).closest(".doughnut canvas");
  /** @type {(event: Event, turn: Pair) => void} */
  const turn = (event, turn) => {
    event.preventDefault();
    turned.set(shadow, performance.now());
    session.attempt(() => session.dispatch({ turn }, "user"));
  };
  root.addEventListener("pointerdown", (event) => {
    last = event;
    if (event.isTrusted) canvasOf(event)?.setPointerCapture(event.pointerId);
  });
  root.addEventListener("pointermove", (event) => {
    const canvas = canvasOf(event);
    if (!canvas || !event.buttons || event.pointerId !== last?.pointerId) return;
    const side = Math.min(canvas.clientWidth, canvas.clientHeight);
    turn(event, [(event.clientX - last.clientX) / side, (event.clientY - last.clientY) / side]);
    last = event;
  });
  root.addEventListener("keydown", (event) => {
    const by = KEYS[event.key];
    if (by && canvasOf(event)) turn(event, by);
  });
}

/**
 * @param {Shadow} shadow
 * @param {Session} session
 * @returns {boolean} whether it needs another frame
 */
export function drawDoughnut(shadow, session) {
  /** @type {HTMLCanvasElement | null} */
  const canvas = shadow.tree.querySelector(".doughnut canvas");
  if (!canvas?.clientHeight) return false;
  const side = Math.min(canvas.clientWidth, canvas.clientHeight) * shadow.window.devicePixelRatio;
  const isInMotion = performance.now() - (turned.get(shadow) ?? -Infinity) < MOTION;
  const width = Math.max(2, Math.min(isInMotion ? SIDE_IN_MOTION : LARGEST_SIDE, Math.floor(side)));
  if (canvas.width !== width || canvas.height !== width) Object.assign(canvas, { width, height: width });
  session.setCanvas({ doughnut: width });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  session.read((core) => core.draw_doughnut(context));
  return isInMotion;
}
