// Links, snippets and single pages that hold the current board.

/** @import { AnnotationText } from "../../generated/bridge.js" */
/** @import { ShareOptions } from "../../ui/context.js" */
/** @import { Parts } from "../io/export.js" */

import { setAttributes } from "../markup/attributes.js";
import { withProgress } from "../wasm/progress.js";
import { describe } from "../io/export.js";
import { appAddress, hostedFiles, lookForApp, needsAddress, ownSource } from "./hosting.js";
import { packBoard } from "./link.js";
import { markElement, toParameter } from "../markup/annotation-text.js";
import { labelOf } from "../markup/annotations.js";
import { shortcode } from "./shortcode.js";

/** @typedef {Record<string, string>} Attributes an empty value is an attribute that is just present */

/** Some mail and chat programs cut longer links. */
const LONG_LINK = 8000;
/** Chromium opens no address over 2 MiB. The rest is room for all but the board. */
const LONGEST_PACKED_BOARD = 2_000_000;

/** @param {string} text */
function escaped(text) {
  return text.replace(/[&"<>]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** @type {(attributes: Attributes, marks: AnnotationText[]) => string} */
function fragment(attributes, marks) {
  return `#${[...Object.entries(attributes), ...marks.map((mark) => ["mark", toParameter(mark)])]
    .map(([name, value]) => (value ? `${name}=${name === "pattern" ? value : encodeURIComponent(value)}` : name))
    .join("&")}`;
}

/** @type {(attributes: Attributes, marks: AnnotationText[]) => string} */
function tag(attributes, marks) {
  const list = Object.entries(attributes).map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`));
  const children = marks.map((mark) => markElement(mark).outerHTML);
  return `<game-of-life${list.join("")}>${children.join("")}</game-of-life>`;
}

/**
 * The document and its looks. Preview, link, snippets and download are all made of these.
 * @param {Parts} parts
 */
async function seen(parts) {
  const { session, shadow } = parts;
  const { attributes, annotations: marks, basic, hints } = session.ask("share", null);
  const { file } = await session.request({ "write-link": describe(session, true) });
  const text = /** @type {import("../io/bytes.js").Bytes} */ (file);
  const pattern = await withProgress(parts, "writing", (pause) => packBoard(text, pause));
  /** @type {Attributes} */
  const all = { pattern, ...Object.fromEntries(attributes), lang: session.words.language };
  /** @param {(typeof marks)[number]} mark */
  const textOf = (mark) => ({ ...mark.text, label: labelOf(shadow.tree.host, mark, session.words) });
  return { attributes: all, marks: marks.map(textOf), basic, hints };
}

/** @param {Parts} parts */
export async function shareUrl(parts) {
  const { attributes, marks } = await seen(parts);
  return appAddress() + fragment(attributes, marks);
}

/** @param {AnnotationText[]} marks */
function createPreview(marks) {
  const preview = Object.assign(document.createElement("game-of-life"), { className: "preview", inert: true });
  preview.append(...marks.map(markElement));
  // It is a widget too, and its events are not this one's.
  for (const type of ["play", "pause", "life-change", "life-edit", "life-error", "life-result"]) {
    preview.addEventListener(type, (event) => event.stopPropagation());
  }
  return preview;
}

export class Sharing {
  /** As the board was when the dialog opened. @type {Awaited<ReturnType<typeof seen>>} */
  #seen = { attributes: {}, marks: [], basic: "", hints: [] };
  /** @type {ShareOptions} */
  #options = { controls: "basic", autoplay: false, readonly: false, address: "" };
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  async open() {
    await lookForApp();
    this.#seen = await seen(this.#parts);
    this.#parts.shadow.openDialog("sharing", {
      sharing: this.#forms(createPreview(this.#seen.marks)),
      clipboardNote: undefined,
    });
  }

  /** @param {Partial<ShareOptions>} options */
  choose(options) {
    this.#options = { ...this.#options, ...options };
    const { shadow } = this.#parts;
    if (shadow.local.sharing) shadow.show({ sharing: this.#forms(shadow.local.sharing.preview) });
  }

  /** @returns {Attributes} */
  #attributes() {
    const [{ controls, autoplay, readonly }, { attributes, basic }] = [this.#options, this.#seen];
    const switches = { ...(autoplay && { autoplay: "" }), ...(readonly && { readonly: "" }) };
    return { ...attributes, controls: controls === "basic" ? basic : controls, ...switches };
  }

  /** @param {HTMLElement} preview */
  #forms(preview) {
    const [attributes, { marks, hints }, options] = [this.#attributes(), this.#seen, this.#options];
    setAttributes(preview, attributes);
    const isTooLong = attributes.pattern.length > LONGEST_PACKED_BOARD;
    const { app, embed, script } = isTooLong ? {} : hostedFiles(options.address);
    const link = app && app + fragment(attributes, marks);
    return {
      options,
      needsAddress: needsAddress() && !isTooLong,
      preview,
      hints,
      link,
      isLongLink: (link?.length ?? 0) > LONG_LINK,
      isTooLong,
      iframe:
        embed &&
        `<iframe src="${escaped(embed + fragment(attributes, marks))}" title="Game of Life" width="720" height="600" style="max-width:100%;border:0" allow="fullscreen; clipboard-read; clipboard-write"></iframe>`,
      shortcode: isTooLong ? undefined : shortcode(attributes, marks),
      tag: script && `<script src="${escaped(script)}"></script>\n${tag(attributes, marks)}`,
    };
  }

  page() {
    return `<!doctype html>
<html lang="${this.#seen.attributes.lang}" data-game-of-life="page">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Game of Life</title>
<link rel="icon" href="data:,">
<style>body { margin: 0 } game-of-life { height: 100dvh }</style>
<main>${tag(this.#attributes(), this.#seen.marks)}</main>
<script>${ownSource()}</script>
`;
  }
}
