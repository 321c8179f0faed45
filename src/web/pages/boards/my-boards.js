// My boards: keeps what the user makes on the main page, and offers it again.

/** @import { Label, Message } from "messages" */
/** @import { Service } from "../../element/services/main-page.js" */
/** @import { BoardMetadata } from "../../generated/bridge.js" */
/** @import { StoredItem, Store } from "../../storage/store.js" */
/** @import { Board } from "./board.js" */

import { download } from "../../element/io/download.js";
import { readLegacyDrawings } from "../../storage/migrations.js";
import { randomId } from "../../storage/store.js";
import { readArchive, writeArchive } from "./archive.js";
import { LONGEST_TITLE, boardOf, mainText, titleOf } from "./board.js";
import { list } from "./dialog.js";
import { createPictures } from "./thumbnails.js";

/** A long list grows by so many boards a frame. */
const PORTION = 30;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export class MyBoards {
  #dialog = /** @type {HTMLDialogElement} */ (byId("boards"));
  #hasWarned = false;
  #hasUnreadable = readLegacyDrawings().unreadable !== undefined;
  #shownCount = PORTION;
  /** @type {string | undefined} */
  #renaming;
  /** @type {Message | Label | undefined} */
  #note;
  #pictures = createPictures(async (item) => {
    const board = await boardOf(this.#store, item);
    return board && this.#widget.thumbnail(mainText(board));
  });
  #store;
  #widget;
  #leaveLink;

  /**
   * @param {Store<BoardMetadata>} store
   * @param {Service} widget
   * @param {() => void} leaveLink
   */
  constructor(store, widget, leaveLink) {
    this.#store = store;
    this.#leaveLink = leaveLink;
    this.#widget = widget;
    byId("my-boards").hidden = false;
    byId("my-boards").onclick = () => {
      [this.#note, this.#shownCount] = [undefined, PORTION];
      this.#dialog.showModal();
      this.#show("[data-action=close]");
    };
    this.#dialog.onclose = () => {
      if (this.#dialog.open) return;
      this.#pictures.forget();
      widget.lit.render(widget.lit.nothing, this.#dialog);
    };
    store.onChange = () => {
      if (store.hasFailedWrites && !this.#hasWarned) this.#warn("storage-write-failed");
      this.#hasWarned = store.hasFailedWrites;
      // Another tab may have renamed the board on screen.
      const shown = store.find(widget.currentKey() ?? "");
      if (shown && !store.hasFailedToStore(shown)) widget.retitle(shown.key, shown.value.title);
      this.#show();
    };
    store.warnBeforeUnload();
    this.#show();
  }

  /** @type {(card: BoardMetadata, texts: string[], replaces: string | null) => void} */
  keep(card, texts, replaces) {
    this.#store.put(card.key, card, { attachment: texts, replaces });
    this.#show();
  }

  tooLargeToSave() {
    this.#warn("too-large-to-autosave");
  }

  /** @param {"storage-write-failed" | "too-large-to-autosave"} cause */
  #warn(cause) {
    const { say } = this.#widget.words();
    const { html, nothing, render } = this.#widget.lit;
    const offer = html`<button @click=${() => this.#download()}>${say("download-all")}</button>`;
    const warning = html`<p>${say(cause)}</p>
      ${cause === "storage-write-failed" ? offer : nothing}
      <button @click=${() => render(nothing, byId("warning"))}>${say("close")}</button>`;
    render(html`<div role="alert">${warning}</div>`, byId("warning"));
  }

  /** @param {string} [focus] a selector */
  #show(focus) {
    const [store, { items }] = [this.#store, this.#store];
    // The only sign on the page that a board has been kept, or awaits its user's return.
    byId("board-count").textContent = String(items.length || "");
    if (!this.#dialog.open) return;
    const words = this.#widget.words();
    const listing = list({
      lit: this.#widget.lit,
      words,
      items: items.slice(0, this.#shownCount),
      bin: { store, getTitle: ({ value }) => titleOf(value, words), restore: (item) => this.#restore(item) },
      renaming: this.#renaming,
      onScreen: this.#widget.currentKey(),
      note: this.#note ? words.say(this.#note) : "",
      hasUnreadable: this.#hasUnreadable,
      picture: (item) => this.#pictures.of(item),
      each: {
        open: (item) => this.#with(item, (board) => this.#open(board)),
        duplicate: (item) => this.#with(item, (board) => this.#duplicate(board)),
        delete: (item) => this.#delete(item),
        startRenaming: ({ key }) => ((this.#renaming = key), this.#show("li input")),
      },
      rename: (item, title) => this.#rename(item, title),
      all: { download: () => this.#download(), refresh: () => this.#show(), close: () => this.#dialog.close() },
      bringBack: (file) => this.#bringBack(file),
    });
    this.#widget.lit.render(listing, this.#dialog);
    if (focus) /** @type {HTMLElement | null} */ (this.#dialog.querySelector(focus))?.focus();
    if (this.#shownCount < items.length) {
      requestAnimationFrame(() => ((this.#shownCount += PORTION), this.#show()));
    }
  }

  /**
   * @param {StoredItem<BoardMetadata>} item
   * @param {(board: Board) => unknown} act
   */
  async #with(item, act) {
    const board = await boardOf(this.#store, item);
    if (board) return void act(board);
    this.#note = "board-changed-elsewhere";
    this.#show();
  }

  /** @param {Board} board */
  #open({ card, texts }) {
    this.#dialog.close();
    this.#leaveLink();
    return this.#widget.open(card, texts);
  }

  /** @param {Board} board */
  #duplicate({ card, texts }) {
    const words = this.#widget.words();
    const title = words.say({ id: "copy-of", title: titleOf(card, words) }).slice(0, LONGEST_TITLE);
    const key = randomId();
    this.#store.put(key, { ...card, key, title }, { attachment: texts });
    this.#show(`${selectorOf(key)} .open`);
  }

  /** @param {StoredItem<BoardMetadata>} item */
  #delete({ key }) {
    this.#store.remove(key);
    this.#note = undefined;
    this.#show("[data-action=undo]");
  }

  /** @param {StoredItem<BoardMetadata>} item */
  #restore(item) {
    this.#store.restore(item);
    this.#note = { id: "board-restored", title: titleOf(item.value, this.#widget.words()) };
    this.#show(`${selectorOf(item.key)} .open`);
  }

  /**
   * @param {StoredItem<BoardMetadata>} item
   * @param {string} [title]
   */
  #rename(item, title) {
    const { key, value } = item;
    if (this.#renaming !== key) return;
    const staysHere = document.activeElement?.matches("input");
    this.#renaming = undefined;
    if (title !== undefined && title !== titleOf(value, this.#widget.words())) {
      this.#widget.retitle(key, title);
      this.#store.update(item, { ...value, title });
    }
    this.#show(staysHere ? `${selectorOf(key)} [data-action=rename]` : undefined);
  }

  async #download() {
    download(await writeArchive(this.#store), "my-boards.json");
  }

  /** @param {File} file */
  async #bringBack(file) {
    this.#note = "loading";
    this.#show();
    this.#note = await readArchive(this.#store, file);
    this.#show();
  }
}

/** @param {string} key */
const selectorOf = (key) => `[data-key="${CSS.escape(key)}"]`;
