// Links, snippets and single pages that hold the current board.

import { packBoard } from "./link.js";
import { ownPage } from "./page.js";

/** @typedef {Record<string, string>} Attributes an empty value is an attribute that is just present */

/** Some mail and chat programs cut longer links. */
const LONG_LINK = 8000;

/** Only known while the script first runs, and not at all in a bundler's module. */
const scriptAddress = /** @type {HTMLScriptElement | null | undefined} */ (globalThis.document?.currentScript)?.src;

/** The page that a link opens: this one if it is ours, else the single-file app beside the script. */
function appAddress() {
  const page = location.href.split("#")[0];
  if (ownPage() === "embed") return new URL("index.html", page).href;
  if (ownPage() === "app") return page;
  return new URL(
    "game-of-life.html",
    scriptAddress || (/^(https?|file):/.test(document.baseURI) ? document.baseURI : "file:///"),
  ).href;
}

/**
 * The folder that a user's address stands for, if it is one on the web.
 * @param {string} text
 */
function hostedFolder(text) {
  try {
    const url = new URL(text.trim());
    const isFile = /\.(html?|js)$/i.test(url.pathname) || url.pathname.endsWith("/");
    return /^https?:$/.test(url.protocol) ? new URL(isFile ? "." : `${url.pathname}/`, url).href : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[&"<>]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** @param {Attributes} attributes whose values need no escaping in an address */
function fragment(attributes) {
  return `#${Object.entries(attributes)
    .map(([name, value]) => (value ? `${name}=${value}` : name))
    .join("&")}`;
}

/** @param {Attributes} attributes */
function tag(attributes) {
  const list = Object.entries(attributes).map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`));
  return `<game-of-life${list.join("")}></game-of-life>`;
}

/**
 * @param {import("./widget.js").Widget} widget
 * @returns {Promise<Attributes>}
 */
async function boardAttributes(widget) {
  const { theme } = widget.state();
  return { theme, pattern: await packBoard(widget.session.use((core) => core.link_text())) };
}

/** @param {import("./widget.js").Widget} widget */
export async function shareUrl(widget) {
  const { pattern, theme } = await boardAttributes(widget);
  return appAddress() + fragment({ pattern, theme });
}

export class Sharing {
  #widget;
  #transfers;
  /** As the board was when the dialog opened. @type {Attributes} */
  #board = {};

  /**
   * @param {import("./widget.js").Widget} widget
   * @param {import("./transfer.js").Transfers} transfers
   */
  constructor(widget, transfers) {
    this.#widget = widget;
    this.#transfers = transfers;
  }

  async open() {
    const { shadow } = this.#widget;
    const { pattern, theme } = await boardAttributes(this.#widget);
    const speed = shadow.scope.rate.replace(",", ".");
    const mode = /explain|predict/.exec(shadow.scope.mode)?.[0];
    this.#board = { pattern, theme, ...(speed !== "10" && { speed }), ...(mode && { mode }) };
    // A downloaded page or a bundler's module has no app beside it.
    const needsAddress = !hostedFolder(appAddress()) || !(scriptAddress || ownPage() === "app");
    shadow.openDialog("sharing", { sharedPattern: pattern, sharedMode: mode, needsAddress, copied: "" });
    // The preview is a widget too, and its events are not this one's.
    for (const type of ["play", "pause", "life-change", "life-edit", "life-error"]) {
      shadow.find(".preview")?.addEventListener(type, (event) => event.stopPropagation());
    }
    this.refresh();
  }

  /** @returns {Attributes} */
  #attributes() {
    const { shadow } = this.#widget;
    return {
      ...this.#board,
      controls: shadow.find("[name=controls]:checked").value,
      ...(shadow.find("[name=autoplay]").checked && { autoplay: "" }),
      ...(shadow.find("[name=readonly]").checked && { readonly: "" }),
    };
  }

  refresh() {
    const { shadow } = this.#widget;
    if (!shadow.scope.sharing) return;
    const attributes = this.#attributes();
    const typed = shadow.find("[name=address]");
    const folder = hostedFolder(typed ? typed.value : new URL(".", appAddress()).href);
    // Whoever uploaded only the single file has no other page to link to or to frame.
    const single = typed
      ? /\/game-of-life\.html/.test(typed.value) && `${folder}game-of-life.html`
      : !scriptAddress && appAddress();
    const frame = escaped((single || `${folder}embed.html`) + fragment({ ...attributes, lang: shadow.scope.lang }));
    const link = (single || (typed ? `${folder}index.html` : appAddress())) + fragment(attributes);
    const script = folder ? (!typed && scriptAddress) || `${folder}game-of-life.js` : "game-of-life.js";
    shadow.show({
      sharedControls: attributes.controls,
      sharedAutoplay: "autoplay" in attributes,
      sharedReadonly: "readonly" in attributes,
      link: folder && link,
      isLongLink: link.length > LONG_LINK,
      iframe:
        folder &&
        `<iframe src="${frame}" title="Game of Life" width="720" height="600" style="max-width:100%;border:0" allow="fullscreen; clipboard-write"></iframe>`,
      tag: `<script src="${escaped(script)}"></script>\n${tag(attributes)}`,
    });
    shadow.render();
  }

  downloadPage() {
    const page = `<!doctype html>
<html lang="${this.#widget.shadow.scope.lang}" data-game-of-life="page">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Game of Life</title>
<link rel="icon" href="data:,">
<style>body { margin: 0 } game-of-life { height: 100dvh }</style>
<main>${tag(this.#attributes())}</main>
<script>(${gameOfLife})("${archive}")</script>
`;
    this.#transfers.save(page, "life.html");
  }
}
