// What the main page needs of its widget beyond the public members, for My boards and the theme.

/** @import { BoardMetadata } from "../../generated/bridge.js" */
/** @import { Widget } from "../widget.js" */

import { html, nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { THUMBNAIL_SIDE } from "../../generated/constants.js";
import { readSource } from "../io/sources.js";

/**
 * @typedef {object} Listener
 * @property {(card: BoardMetadata, texts: string[], replaces: string | null) => void} keep
 * @property {() => void} tooLargeToKeep
 * @property {(attributes: Record<string, string>, isChosen: boolean) => void} looksChanged
 */

/** @typedef {ReturnType<typeof serveMainPage>} Service */

/** Between a document's texts, when they cross the bridge as one. */
const SEPARATOR = "\f";
/** In milliseconds. */
const TIME_AT_LEAVING = 300;

/**
 * @param {Widget} widget
 * @param {Listener} listener
 */
export function serveMainPage(widget, listener) {
  const { session, loads } = widget;
  widget.keepBoards((event) => {
    if (event.type === "too-large-to-save") listener.tooLargeToKeep();
    if (event.type === "theme-chosen" || event.type === "theme-from-board")
      listener.looksChanged(Object.fromEntries(session.ask("share", null).attributes), event.type === "theme-chosen");
    if (event.type === "save") {
      listener.keep(event.card, new TextDecoder().decode(event.file).split(SEPARATOR), event.replaces);
    }
  });
  addEventListener("pagehide", () => session.isBusy && session.compute(performance.now() + TIME_AT_LEAVING));

  return {
    // A second copy would make a second Trusted Types policy, which a site may forbid.
    lit: { html, nothing, render, guard, repeat },
    words: () => session.words,
    keyOnScreen: () => session.attempt(() => session.ask("state", null).key),
    /** @type {(card: BoardMetadata, texts: string[]) => Promise<void>} */
    async open(card, texts) {
      const source = Promise.resolve(readSource(texts.join(SEPARATOR))).then((source) => ({ ...source, card }));
      // A refusal shows in the widget.
      await loads.start(source, "load").catch(() => {});
      widget.board.focus();
    },
    /** Nothing for a damaged text. @type {(text: string) => Promise<ImageData | undefined>} */
    async thumbnail(text) {
      const order = { load: /** @type {const} */ ({ purpose: "thumbnail", isLink: false }), text: new Uint8Array() };
      const { file } = await session.request({ ...order, ...(await readSource(text)) });
      return file?.length ? new ImageData(new Uint8ClampedArray(file), THUMBNAIL_SIDE) : undefined;
    },
    /** @type {(key: string, title: string) => void} */
    retitle: (key, title) => session.attempt(() => session.dispatch({ retitle: { key, title } })),
  };
}
