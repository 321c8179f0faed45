// Captures the current board for `shareUrl()` and for the Share dialog, and supplies what that dialog shows.

/** @import { AnnotationText } from "../../generated/bridge.js" */
/** @import { ShareOptions } from "../../ui/context.js" */
/** @import { Parts } from "../widget.js" */

import { generatedCaption } from "../io/pattern-text.js";
import { loadScriptSource } from "../loading/parts.js";
import { createAnnotationElement } from "../markup/annotation-text.js";
import { listAnnotations } from "../markup/annotations.js";
import { setAttributes } from "../markup/attributes.js";
import { inheritedLanguage } from "../markup/host-page.js";
import { withProgress } from "../wasm/progress.js";
import { appAddress, checkForApp, hostedFiles, needsAddress } from "./hosting.js";
import { packBoard } from "./link.js";
import { toShortcode } from "./shortcode.js";
import { toIframe, toLink, toScriptAndTag, toStandalonePage } from "./snippets.js";

/** Some mail and chat programs cut longer links. */
const MAX_SAFE_LINK_LENGTH = 8000;
/** Chromium opens no address over 2 MiB. This leaves space for the rest of the link. */
const MAX_PACKED_BOARD_LENGTH = 2_000_000;

/** @param {Parts} parts */
async function captureBoard(parts) {
  const { session, shadow } = parts;
  const { attributes: settings, basicControls, hints } = session.query("share", null);
  const annotations = listAnnotations(shadow.host, session).map(({ text }) => text);
  const bytes = await session.requestFile({ "write-link": generatedCaption(session, { withDescription: true }) });
  const pattern = await withProgress(parts, "writing", (pause) => packBoard(bytes, pause));
  /** @type {Record<string, string>} */
  const attributes = { pattern, ...Object.fromEntries(settings), lang: inheritedLanguage(shadow.host) };
  return { attributes, annotations, basicControls, hints };
}

/** @param {Parts} parts */
export async function createShareUrl(parts) {
  const board = await captureBoard(parts);
  return toLink(appAddress(), board);
}

/** @param {AnnotationText[]} annotations */
function createPreview(annotations) {
  const preview = Object.assign(document.createElement("game-of-life"), { className: "preview", inert: true });
  preview.append(...annotations.map(createAnnotationElement));
  // The page would take the preview's events for those of the widget around it.
  for (const type of ["play", "pause", "life-change", "life-edit", "life-error", "life-result"]) {
    preview.addEventListener(type, (event) => event.stopPropagation());
  }
  return preview;
}

export class ShareDialog {
  /** The board as it was when the dialog opened. @type {Awaited<ReturnType<typeof captureBoard>>} */
  #captured = { attributes: {}, annotations: [], basicControls: "", hints: [] };
  /** @type {ShareOptions} */
  #options = { controls: "basic", autoplay: false, readonly: false, address: "" };
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  async open() {
    await checkForApp();
    this.#captured = await captureBoard(this.#parts);
    const sharing = this.#buildContent(createPreview(this.#captured.annotations));
    this.#parts.shadow.openDialog("sharing", { sharing, clipboardMessage: undefined });
  }

  /** @param {Partial<ShareOptions>} options */
  setOptions(options) {
    this.#options = { ...this.#options, ...options };
    const { shadow } = this.#parts;
    if (shadow.local.sharing) shadow.updateNow({ sharing: this.#buildContent(shadow.local.sharing.preview) });
  }

  async toPage() {
    return toStandalonePage(this.#boardWithOptions(), await this.#parts.shadow.waitForParts(loadScriptSource()));
  }

  #boardWithOptions() {
    const { controls, autoplay, readonly } = this.#options;
    const attributes = { ...this.#captured.attributes };
    attributes.controls = controls === "basic" ? this.#captured.basicControls : controls;
    if (autoplay) attributes.autoplay = "";
    if (readonly) attributes.readonly = "";
    return { attributes, annotations: this.#captured.annotations };
  }

  /** @param {HTMLElement} preview */
  #buildContent(preview) {
    const board = this.#boardWithOptions();
    setAttributes(preview, board.attributes);
    const isTooLong = board.attributes.pattern.length > MAX_PACKED_BOARD_LENGTH;
    const { app, embed, script } = isTooLong ? {} : hostedFiles(this.#options.address);
    const link = app && toLink(app, board);
    return {
      options: this.#options,
      needsAddress: needsAddress() && !isTooLong,
      preview,
      hints: this.#captured.hints,
      link,
      isLongLink: (link?.length ?? 0) > MAX_SAFE_LINK_LENGTH,
      isTooLong,
      iframe: embed && toIframe(embed, board),
      shortcode: isTooLong ? undefined : toShortcode(board),
      tag: script && toScriptAndTag(script, board),
    };
  }
}
