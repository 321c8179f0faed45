// Draws the 3D doughnut view of a board that wraps, and lets the user turn it by pointer or arrow keys.

/** @import { Pair } from "../../generated/bridge.js" */
/** @import { Shadow } from "../shadow.js" */
/** @import { Session } from "../wasm/session.js" */

/** The doughnut has no crisp cells to keep, so the browser may stretch it beyond this size. */
const MAX_SIDE_PX = 640;
/** Turning costs far more than a new generation, and a lower resolution does not show in motion. */
const MAX_TURNING_SIDE_PX = 360;
const TURNING_TIMEOUT_MS = 200;
/** The angles are in half turns. @type {Record<string, Pair | undefined>} */
const TURN_BY_KEY = { ArrowLeft: [-0.1, 0], ArrowRight: [0.1, 0], ArrowUp: [0, -0.1], ArrowDown: [0, 0.1] };

/** @type {WeakMap<Shadow, number>} */
const lastTurnTimes = new WeakMap();

/** @type {(shadow: Shadow, session: Session) => void} */
export function listenToDoughnut(shadow, session) {
  const { root } = shadow;
  /** @type {PointerEvent | undefined} */
  let previous;
  /** @param {Event} event */
  const canvasOf = ({ target }) => /** @type {Element} */ (target).closest(".doughnut canvas");
  /** @type {(event: Event, angles: Pair) => void} */
  const turn = (event, angles) => {
    event.preventDefault();
    lastTurnTimes.set(shadow, performance.now());
    session.tryDispatch({ turn: angles }, "user");
  };
  root.addEventListener("pointerdown", (event) => {
    previous = event;
    if (event.isTrusted) canvasOf(event)?.setPointerCapture(event.pointerId);
  });
  root.addEventListener("pointermove", (event) => {
    const canvas = canvasOf(event);
    if (!canvas || !event.buttons || event.pointerId !== previous?.pointerId) return;
    const side = Math.min(canvas.clientWidth, canvas.clientHeight);
    turn(event, [(event.clientX - previous.clientX) / side, (event.clientY - previous.clientY) / side]);
    previous = event;
  });
  root.addEventListener("keydown", (event) => {
    const angles = TURN_BY_KEY[event.key];
    if (angles && canvasOf(event)) turn(event, angles);
  });
}

/**
 * Returns whether the doughnut is being turned, and so needs another frame.
 * @type {(shadow: Shadow, session: Session) => boolean}
 */
export function drawDoughnut(shadow, session) {
  /** @type {HTMLCanvasElement | null} */
  const canvas = shadow.tree.querySelector(".doughnut canvas");
  if (!canvas?.clientHeight) return false;
  const screenSide = Math.min(canvas.clientWidth, canvas.clientHeight) * shadow.window.devicePixelRatio;
  const isTurning = performance.now() - (lastTurnTimes.get(shadow) ?? -Infinity) < TURNING_TIMEOUT_MS;
  const side = Math.max(2, Math.min(isTurning ? MAX_TURNING_SIDE_PX : MAX_SIDE_PX, Math.floor(screenSide)));
  if (canvas.width !== side || canvas.height !== side) Object.assign(canvas, { width: side, height: side });
  session.setCanvas({ doughnut: side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  session.withCore((core) => core.draw_doughnut(context));
  return isTurning;
}
