// Holds a widget's place until its first picture, with a sign of loading or the message that a part has not arrived.

import { LOADING_TEXTS } from "loading-texts";
import { PLACEHOLDER_STYLES } from "placeholder-styles";
import { adoptStyles } from "../adopt-styles.js";
import { inheritedLanguage } from "../markup/host-page.js";
import { readBoolean, readMode } from "../markup/properties.js";
import { createRetryNotice } from "./notice.js";
import { hasFailedPart } from "./parts.js";

const DEFAULT_ASPECT = 80 / 50;
/** These are the usual heights in a wide widget, in pixels. */
const HEIGHTS = { status: 45, buttons: 50, counters: 42, allControls: 25, lesson: 100 };

/**
 * Only the core knows what lies under the board. The widget gives any error of this estimate to the board.
 * @param {Element} host
 */
function estimateControlsHeight(host) {
  const controls = host.getAttribute("controls")?.toLowerCase() || "basic";
  const hasLesson = host.hasAttribute("goal") || readMode(host) === "explain" || readMode(host) === "predict";
  const isShown = {
    status: !controls.includes("none") || !readBoolean(host, "readonly"),
    buttons: !controls.includes("none"),
    counters: /basic|full\b|counters|timeline/.test(controls),
    allControls: /full\b/.test(controls),
    lesson: hasLesson,
  };
  const rows = /** @type {(keyof typeof HEIGHTS)[]} */ (Object.keys(HEIGHTS));
  return rows.reduce((sum, row) => sum + (isShown[row] ? HEIGHTS[row] : 0), 0);
}

/** @param {Element} host */
function estimateAspect(host) {
  const [width, height] = host.getAttribute("size")?.match(/\d+/g) ?? [];
  return Math.min(Math.max(Number(width) / Number(height) || DEFAULT_ASPECT, 1), 3);
}

export class Placeholder {
  element = Object.assign(document.createElement("div"), { className: "placeholder" });
  #space = Object.assign(document.createElement("div"), { className: "space" });
  #progress = document.createElement("progress");
  #tree;

  /** @param {ShadowRoot} tree */
  constructor(tree) {
    this.#tree = tree;
    this.element.append(this.#space, this.#progress);
    tree.append(this.element);
  }

  update() {
    if (!this.element.isConnected) return;
    const { host } = this.#tree;
    adoptStyles(this.#tree, PLACEHOLDER_STYLES);
    this.#space.style.setProperty("--aspect", String(estimateAspect(host)));
    this.#space.style.setProperty("--controls-height", `${estimateControlsHeight(host)}px`);
    this.#space.classList.toggle("with-doughnut", /doughnut/i.test(host.getAttribute("show") ?? ""));
    const language = inheritedLanguage(host);
    this.#progress.setAttribute("aria-label", LOADING_TEXTS[language]["loading"]);
    const sign = this.#space.nextElementSibling;
    if (hasFailedPart() === (sign === this.#progress)) {
      sign?.replaceWith(hasFailedPart() ? createRetryNotice(language) : this.#progress);
    }
  }
}
