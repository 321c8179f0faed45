// Decides when an element gets its widget: at once if the parts are there, and otherwise when the element comes near
// the screen, when a script uses it, or when the line is idle.

/** @import { Widget } from "../widget.js" */

import { LOADING_TEXTS } from "loading-texts";
import { createEvent } from "../events.js";
import { inheritedLanguage } from "../markup/host-page.js";
import { FIRST_PARTS, LATER_PARTS, allTextsParts, getPart, hasFailedPart, hasParts } from "./parts.js";
import { loadParts, partListeners, prefetchParts } from "./parts.js";
import { Placeholder } from "./placeholder.js";

/** A board starts when it is within this much of the window's height from the screen. */
const NEAR_MARGIN = "50%";

/** Boards that have waited start in separate turns of the event loop. @type {Promise<unknown>} */
let lastTurn = Promise.resolve();
const takeTurn = () => (lastTurn = lastTurn.then(() => new Promise((resolve) => setTimeout(resolve))));

/** The core would ask for the part `common` too, but only after it has started. @param {Element} host */
const isDefaultBoard = (host) =>
  !host.hasAttribute("src") && /^(random|collision)?$/.test(host.getAttribute("pattern") ?? host.textContent.trim());

/** An observer would tell this a frame later. @param {Element} host */
function isOnScreen(host) {
  const { top, bottom, width } = host.getBoundingClientRect();
  return width > 0 && bottom > 0 && top < innerHeight;
}

export class WidgetLoader {
  /** @type {Widget | undefined} */
  widget;
  /** The first pattern is shown, and every member can answer at once. */
  isReady = false;
  /** @type {Promise<Widget> | undefined} */
  #shown;
  /** @type {Promise<void> | undefined} */
  #usable;
  /** @type {Promise<void> | undefined} */
  #ready;
  #hasFailed = false;
  /** During an upgrade, the element's own `isConnected` is true before `connected` has run. */
  #isConnected = false;
  /** @type {Placeholder | undefined} */
  #placeholder;
  /** @type {IntersectionObserver | undefined} */
  #observer;
  #host;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    const tree = host.attachShadow({ mode: "open", slotAssignment: "manual" });
    if (hasParts([...FIRST_PARTS, ...LATER_PARTS])) this.createWidget();
    else this.#placeholder = new Placeholder(tree);
  }

  get #textsParts() {
    return allTextsParts(inheritedLanguage(this.#host));
  }

  /** Whether one of the parts that this element needs has failed to arrive. */
  get #isFailing() {
    return hasFailedPart([...FIRST_PARTS, ...LATER_PARTS, ...this.#textsParts]);
  }

  /** Call this only once the part `widget` has arrived. */
  createWidget() {
    if (this.widget) return this.widget;
    this.widget = new (getPart("widget").Widget)(this.#host, this.#placeholder?.element);
    if (this.#isConnected) this.widget.connected();
    return this.widget;
  }

  /** Resolves when the first pattern is shown. Most of the code may still be missing then. */
  show() {
    return (this.#shown ??= this.#show());
  }

  async #show() {
    const [texts, lateTexts] = this.#textsParts;
    const widgetParts = ["widget", texts];
    const moduleParts = isDefaultBoard(this.#host) ? ["module"] : ["module", "common", lateTexts];
    if (!hasParts([...widgetParts, ...moduleParts])) {
      // The module is the largest part, so the widget is built while that is still on its way.
      await Promise.all([loadParts(widgetParts).then(() => this.createWidget().warmUp()), loadParts(moduleParts)]);
    }
    const widget = this.createWidget();
    await widget.ready;
    return widget;
  }

  /** Resolves when `isReady` is true, however many retries that takes. */
  whenUsable() {
    return (this.#usable ??= this.show().then(async () => {
      await getPart("widget").runtime.complete();
      this.isReady = true;
    }));
  }

  /** This also resolves when the message about a missing part is shown. After a change of language it waits again. */
  get ready() {
    if (this.isReady && !hasParts(this.#textsParts)) return this.#unlessFailing(this.loadLanguage());
    return (this.#ready ??= this.#unlessFailing(this.whenUsable()));
  }

  /** @type {(work: Promise<unknown>) => Promise<void>} */
  #unlessFailing(work) {
    return new Promise((resolve, reject) => {
      const check = () => this.#isFailing && finish();
      const finish = () => (partListeners.delete(check), resolve());
      partListeners.add(check);
      work.then(finish, reject);
      check();
    });
  }

  loadLanguage() {
    return loadParts(this.#textsParts);
  }

  #onPartsChange = () => {
    this.#placeholder?.update();
    this.widget?.partsChanged();
    // `ready` has resolved because of the message, and must wait again after a retry.
    if (this.#hasFailed && !this.#isFailing) this.#ready = undefined;
    const isNewFailure = this.#isFailing && !this.#hasFailed;
    this.#hasFailed = this.#isFailing;
    const message = LOADING_TEXTS[inheritedLanguage(this.#host)]["part-missing"];
    if (isNewFailure) this.#host.dispatchEvent(createEvent("life-error", { message }));
  };

  connected() {
    partListeners.add(this.#onPartsChange);
    this.#placeholder?.update();
    this.widget?.connected();
    this.#isConnected = true;
    if (!this.#placeholder || this.isReady) return void this.whenUsable();
    if (!this.#shown && isOnScreen(this.#host)) void this.show();
    else this.#showWhenNear();
    void this.#startWhenIdle();
  }

  #showWhenNear() {
    const showIfNear = (/** @type {IntersectionObserverEntry[]} */ entries) =>
      entries.some(({ isIntersecting }) => isIntersecting) && this.show();
    this.#observer = new IntersectionObserver(showIfNear, { rootMargin: NEAR_MARGIN });
    this.#observer.observe(this.#host);
  }

  async #startWhenIdle() {
    await prefetchParts([...FIRST_PARTS, this.#textsParts[0]]);
    await prefetchParts([...LATER_PARTS, this.#textsParts[1]]);
    await takeTurn();
    if (this.#host.isConnected) await this.whenUsable();
  }

  disconnected() {
    partListeners.delete(this.#onPartsChange);
    this.#observer?.disconnect();
    this.#isConnected = false;
    this.widget?.disconnected();
  }

  /** @param {import("../../generated/bridge.js").Attribute} name */
  attributeChanged(name) {
    this.#placeholder?.update();
    this.widget?.attributeChanged(name);
  }
}
