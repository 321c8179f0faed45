// My boards: keeps what the user makes on the main page, and offers it again.

/** @import { Label, Message } from "messages" */
/** @import { Service } from "../../element/main-page.js" */
/** @import { Card } from "../../generated/bridge.js" */
/** @import { Board, DatedCard } from "./board.js" */

import { download } from "../../element/download.js";
import { readArchive, writeArchive } from "./archive.js";
import { LONGEST_TITLE, freshKey, mainText, titleOf } from "./board.js";
import { migrateDrawings } from "./drawings.js";
import { list } from "./list.js";
import { createPictures } from "./pictures.js";
import { Shelf } from "./shelf.js";

/** A long list grows by so many boards a frame. */
const PORTION = 30;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export class MyBoards {
  #dialog = /** @type {HTMLDialogElement} */ (byId("boards"));
  #shelf = new Shelf(() => {
    if (!this.#hasBeenRefused) this.#warn("storage-refused");
    this.#hasBeenRefused = true;
  });
  #unreadable = migrateDrawings(this.#shelf);
  #otherTabs = new BroadcastChannel("game-of-life:boards");
  #hasBeenRefused = false;
  /** @type {DatedCard[] | undefined} */
  #cards;
  #shownCount = PORTION;
  /** @type {string | undefined} */
  #renaming;
  /** @type {Message | Label | undefined} */
  #note;
  /** @type {Board[]} */
  #deleted = [];
  #hasUnreadable = false;
  #lastTime = 0;
  #pictures = createPictures(async (card) => {
    const board = await this.#shelf.board(card);
    return board && this.#widget.thumbnail(mainText(board));
  });
  #widget;
  #leaveLink;

  /**
   * @param {Service} widget
   * @param {() => void} leaveLink
   */
  constructor(widget, leaveLink) {
    this.#leaveLink = leaveLink;
    this.#widget = widget;
    byId("my-boards").hidden = false;
    byId("my-boards").onclick = () => {
      [this.#cards, this.#note, this.#shownCount] = [undefined, undefined, PORTION];
      this.#dialog.showModal();
      this.#show("[data-act=close]");
      this.#refresh();
    };
    this.#dialog.onclose = () => {
      if (this.#dialog.open) return;
      this.#pictures.forget();
      widget.lit.render(widget.lit.nothing, this.#dialog);
    };
    this.#otherTabs.onmessage = ({ data }) => {
      if (data) widget.retitle(data.key, data.title);
      this.#refresh();
    };
    this.#unreadable.then(() => this.#refresh());
  }

  /** @type {(card: Card, texts: string[], replaces: string | null) => Promise<void>} */
  async keep(card, texts, replaces) {
    // Otherwise Safari deletes them after seven days without a visit.
    if (!this.#lastTime) navigator.storage?.persist?.().catch(() => {});
    await this.#shelf.add({ card: { ...card, time: this.#now() }, texts }, { replaces });
    await this.#changed();
  }

  tooLargeToKeep() {
    this.#warn("too-large-to-keep");
  }

  /** Never the same twice, so that the order is certain. */
  #now() {
    return (this.#lastTime = Math.max(Date.now(), this.#lastTime + 1));
  }

  /** @param {"storage-refused" | "too-large-to-keep"} cause */
  #warn(cause) {
    const { say } = this.#widget.words();
    const { html, nothing, render } = this.#widget.lit;
    const offer = html`<button @click=${() => this.#download()}>${say("download-all")}</button>`;
    const warning = html`<p>${say(cause)}</p>
      ${cause === "storage-refused" ? offer : nothing}
      <button @click=${() => render(nothing, byId("warning"))}>${say("close")}</button>`;
    render(html`<div role="alert">${warning}</div>`, byId("warning"));
  }

  /** @param {{ key: string, title: string }} [renamed] */
  #changed(renamed) {
    this.#otherTabs.postMessage(renamed);
    return this.#refresh();
  }

  async #refresh() {
    // Cards that were read before the list opened may be out of date by then.
    const isListed = this.#dialog.open;
    this.#hasUnreadable = (await this.#unreadable) !== undefined;
    const cards = await this.#shelf.cards();
    // The only sign on the page that a board has been kept, or awaits its user's return.
    byId("board-count").textContent = String(cards.length || "");
    if (!isListed) return;
    this.#cards = cards;
    this.#show();
  }

  /** @param {string} [focus] a selector */
  #show(focus) {
    if (!this.#dialog.open) return;
    const words = this.#widget.words();
    const listing = list({
      lit: this.#widget.lit,
      words,
      cards: this.#cards?.slice(0, this.#shownCount),
      renaming: this.#renaming,
      onScreen: this.#widget.keyOnScreen(),
      note: this.#note ? words.say(this.#note) : "",
      canUndo: this.#deleted.length > 0,
      hasUnreadable: this.#hasUnreadable,
      isRefused: (key) => this.#shelf.isRefused(key),
      picture: (card) => this.#pictures.of(card),
      each: {
        open: (card) => this.#with(card, (board) => this.#open(board)),
        duplicate: (card) => this.#with(card, (board) => this.#duplicate(board)),
        delete: (card) => this.#with(card, (board) => this.#delete(board)),
        startRenaming: ({ key }) => ((this.#renaming = key), this.#show("li input")),
      },
      rename: (card, title) => this.#rename(card, title),
      all: { download: () => this.#download(), undo: () => this.#undo(), close: () => this.#dialog.close() },
      bringBack: (file) => this.#bringBack(file),
    });
    this.#widget.lit.render(listing, this.#dialog);
    if (focus) /** @type {HTMLElement | null} */ (this.#dialog.querySelector(focus))?.focus();
    if (this.#shownCount < (this.#cards?.length ?? 0)) {
      requestAnimationFrame(() => ((this.#shownCount += PORTION), this.#show()));
    }
  }

  /**
   * @param {DatedCard} card
   * @param {(board: Board) => unknown} act
   */
  async #with({ key }, act) {
    const card = this.#cards?.find((card) => card.key === key);
    const board = card && (await this.#shelf.board(card));
    if (board) return void act(board);
    this.#note = "board-gone";
    this.#refresh();
  }

  /** @param {Board} board */
  #open({ card, texts }) {
    this.#dialog.close();
    this.#leaveLink();
    return this.#widget.open(card, texts);
  }

  /** @param {Board} board */
  async #duplicate({ card, texts }) {
    const words = this.#widget.words();
    const title = words.say({ id: "copy-of", title: titleOf(card, words) }).slice(0, LONGEST_TITLE);
    const key = freshKey();
    await this.#shelf.add({ card: { ...card, key, title, time: this.#now() }, texts });
    await this.#changed();
    this.#show(`${selectorOf(key)} .open`);
  }

  /** @param {Board} board */
  async #delete(board) {
    this.#deleted.push(board);
    this.#note = { id: "board-deleted", title: titleOf(board.card, this.#widget.words()) };
    await this.#shelf.delete(board.card.key);
    await this.#changed();
    this.#show("[data-act=undo]");
  }

  async #undo() {
    const board = this.#deleted.pop();
    if (!board) return;
    this.#note = { id: "board-is-back", title: titleOf(board.card, this.#widget.words()) };
    await this.#shelf.add(board);
    await this.#changed();
    this.#show(`${selectorOf(board.card.key)} .open`);
  }

  /**
   * @param {DatedCard} card
   * @param {string} [title]
   */
  async #rename(card, title) {
    const { key } = card;
    if (this.#renaming !== key) return;
    const isNew = title !== undefined && title !== titleOf(card, this.#widget.words());
    const staysHere = document.activeElement?.matches("input");
    this.#renaming = undefined;
    if (isNew) this.#cards = this.#cards?.map((each) => (each.key === key ? { ...each, title } : each));
    this.#show(staysHere ? `${selectorOf(key)} [data-act=rename]` : undefined);
    if (!isNew) return;
    this.#widget.retitle(key, title);
    await this.#shelf.rename(key, title);
    await this.#changed({ key, title });
  }

  async #download() {
    download(await writeArchive(this.#shelf, await this.#unreadable), "my-boards.json");
  }

  /** @param {File} file */
  async #bringBack(file) {
    this.#note = "loading";
    this.#show();
    this.#note = await readArchive(this.#shelf, file);
    await this.#changed();
  }
}

/** @param {string} key */
const selectorOf = (key) => `[data-key="${CSS.escape(key)}"]`;
