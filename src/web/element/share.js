// Links, snippets and single pages that hold the current board.

/** @import { ShareOptions } from "../ui/context.js" */
/** @import { Session } from "./session.js" */
/** @import { Shadow } from "./shadow.js" */

import { ATTRIBUTES } from "../generated/constants.js";
import { packBoard } from "./link.js";
import { ownPage } from "./page.js";

/** @typedef {Record<string, string>} Attributes an empty value is an attribute that is just present */

/** Some mail and chat programs cut longer links. */
const LONG_LINK = 8000;

/** @type {ShareOptions} */
const DEFAULT_OPTIONS = { controls: "basic", autoplay: false, readonly: false, address: "" };

/** Only known while the script first runs, and not at all in a bundler's module. */
const scriptAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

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

/** @param {Attributes} attributes */
function fragment(attributes) {
  return `#${Object.entries(attributes)
    .map(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : name))
    .join("&")}`;
}

/** @param {Attributes} attributes */
function tag(attributes) {
  const list = Object.entries(attributes).map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`));
  return `<game-of-life${list.join("")}></game-of-life>`;
}

/**
 * The document and its looks. Preview, link, iframe, tag and download are all made of these.
 * @param {Session} session
 * @returns {Promise<Attributes>}
 */
async function sharedAttributes(session) {
  const { text, attributes } = session.ask("share", session.title());
  return { pattern: await packBoard(text), ...Object.fromEntries(attributes) };
}

/** @param {Session} session */
export async function shareUrl(session) {
  return appAddress() + fragment(await sharedAttributes(session));
}

function createPreview() {
  const preview = Object.assign(document.createElement("game-of-life"), { className: "preview", inert: true });
  // It is a widget too, and its events are not this one's.
  for (const type of ["play", "pause", "life-change", "life-edit", "life-error"]) {
    preview.addEventListener(type, (event) => event.stopPropagation());
  }
  return preview;
}

/**
 * Touches only what differs, since each change takes effect.
 * @param {HTMLElement} preview
 * @param {Attributes} attributes
 */
function setAttributes(preview, attributes) {
  for (const name of ATTRIBUTES) {
    if (!(name in attributes)) preview.removeAttribute(name);
    else if (preview.getAttribute(name) !== attributes[name]) preview.setAttribute(name, attributes[name]);
  }
}

export class Sharing {
  /** As the board was when the dialog opened. @type {Attributes} */
  #board = {};
  #options = DEFAULT_OPTIONS;
  #shadow;
  #session;

  /**
   * @param {Shadow} shadow
   * @param {Session} session
   */
  constructor(shadow, session) {
    this.#shadow = shadow;
    this.#session = session;
  }

  async open() {
    this.#board = await sharedAttributes(this.#session);
    this.#options = DEFAULT_OPTIONS;
    this.#shadow.openDialog("sharing", { sharing: this.#forms(createPreview()), clipboardNote: undefined });
  }

  /** @param {Partial<ShareOptions>} options */
  choose(options) {
    this.#options = { ...this.#options, ...options };
    const { sharing } = this.#shadow.local;
    if (sharing) this.#shadow.show({ sharing: this.#forms(sharing.preview) });
  }

  /** @returns {Attributes} */
  #attributes() {
    const { controls, autoplay, readonly } = this.#options;
    return { ...this.#board, controls, ...(autoplay && { autoplay: "" }), ...(readonly && { readonly: "" }) };
  }

  /** @param {HTMLElement} preview */
  #forms(preview) {
    const [attributes, { address }] = [this.#attributes(), this.#options];
    setAttributes(preview, attributes);
    // A downloaded page or a bundler's module has no app beside it.
    const needsAddress = !hostedFolder(appAddress()) || !(scriptAddress || ownPage() === "app");
    const folder = hostedFolder(needsAddress ? address : new URL(".", appAddress()).href);
    // Whoever uploaded only the single file has no other page to link to or to frame.
    const single = needsAddress
      ? /\/game-of-life\.html/.test(address) && `${folder}game-of-life.html`
      : !scriptAddress && appAddress();
    const lang = this.#session.words.language;
    const frame = escaped((single || `${folder}embed.html`) + fragment({ ...attributes, lang }));
    const link = (single || (needsAddress ? `${folder}index.html` : appAddress())) + fragment(attributes);
    const script = folder ? (!needsAddress && scriptAddress) || `${folder}game-of-life.js` : "game-of-life.js";
    return {
      needsAddress,
      preview,
      link: folder && link,
      isLongLink: link.length > LONG_LINK,
      iframe:
        folder &&
        `<iframe src="${frame}" title="Game of Life" width="720" height="600" style="max-width:100%;border:0" allow="fullscreen; clipboard-write"></iframe>`,
      tag: `<script src="${escaped(script)}"></script>\n${tag(attributes)}`,
    };
  }

  page() {
    return `<!doctype html>
<html lang="${this.#session.words.language}" data-game-of-life="page">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Game of Life</title>
<link rel="icon" href="data:,">
<style>body { margin: 0 } game-of-life { height: 100dvh }</style>
<main>${tag(this.#attributes())}</main>
<script>(${gameOfLife})("${archive}")</script>
`;
  }
}
