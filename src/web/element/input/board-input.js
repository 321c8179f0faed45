// Passes pointers, the wheel and keys on the board to the core, and claims those that it uses.

/** @import { Input, Pair } from "../../generated/bridge.js" */
/** @import { Session } from "../wasm/session.js" */
/** @import { Shadow } from "../shadow.js" */

import { isFramed, ownPage } from "../markup/host-page.js";

/**
 * @param {Shadow} shadow
 * @param {HTMLCanvasElement} canvas
 * @param {Session} session
 * @param {() => boolean} isStarted
 */
export function listenToBoard(shadow, canvas, session, isStarted) {
  /** @param {Input[]} inputs */
  const send = (...inputs) => isStarted() && session.attempt(() => session.input(...inputs));

  /** @type {(event: MouseEvent) => Pair} */
  const position = ({ clientX, clientY }) => {
    const box = canvas.getBoundingClientRect();
    return [((clientX - box.left) * canvas.width) / box.width, ((clientY - box.top) * canvas.height) / box.height];
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    const finger = getComputedStyle(canvas).touchAction === "none" ? "touch" : "scroller";
    const contact = event.button !== 0 ? "secondary" : event.pointerType === "mouse" ? "mouse" : finger;
    send({ press: { id: event.pointerId | 0, at: position(event), contact, time: event.timeStamp } });
  });
  canvas.addEventListener("pointermove", (event) => {
    // The browser merges quick moves; a curved stroke needs them all.
    const merged = event.buttons ? event.getCoalescedEvents?.() : undefined;
    const steps = merged?.length ? merged : [event];
    if (send(...steps.map((step) => ({ move: { id: event.pointerId | 0, to: position(step), time: step.timeStamp } }))))
      event.preventDefault();
  });
  canvas.addEventListener("pointerup", (event) => send({ release: event.pointerId | 0 }));
  canvas.addEventListener("pointercancel", (event) => send({ cancel: event.pointerId | 0 }));
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && send({ leave: event.timeStamp }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  /** @param {TouchEvent} event */
  const keepPinch = (event) => event.targetTouches.length > 1 && event.cancelable && event.preventDefault();
  canvas.addEventListener("touchstart", keepPinch, { passive: false });
  canvas.addEventListener("touchmove", keepPinch, { passive: false });

  /**
   * The wheel scrolls the page unless the board is in use or is the page. A trackpad's pinch
   * arrives as a wheel with Ctrl.
   * @param {WheelEvent} event
   */
  const zoom = (event) => {
    const hasFocus = shadow.tree.activeElement === canvas && canvas.ownerDocument.hasFocus();
    if (!(hasFocus || event.ctrlKey || (ownPage() && !isFramed()))) return;
    event.preventDefault();
    event.stopPropagation();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    send({ wheel: { factor: 2 ** (-Math.max(-300, Math.min(300, pixels)) / 240), at: position(event) } });
  };
  canvas.addEventListener("wheel", zoom, { passive: false });

  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && session.isAwake && send({ focus: true }));
  canvas.addEventListener("blur", () => session.isAwake && send({ focus: false }));
  shadow.root.addEventListener("keydown", (event) => {
    const { key, code = "", shiftKey: shift } = event;
    const target = /** @type {Element} */ (event.target);
    const command = event.ctrlKey || event.metaKey;
    // Undo and Escape also work from a button, where a click has just left the focus.
    const isOnButton = target.matches("button") && !target.closest("dialog");
    const isOurs = target === canvas || (isOnButton && (command || key === "Escape"));
    if (isOurs && !event.altKey && send({ key: { key, code, shift, command } })) event.preventDefault();
  });
}
