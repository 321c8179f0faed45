// All that a piece of the interface is given. Pieces only show and ask; they keep no state.

import type { Label } from "messages";
import type { Activity, Command, Entry, Group, Part, Readout, Message, Seam, View } from "../generated/bridge.js";
import type { Translator } from "../locales/translator.js";

export interface ShareOptions {
  controls: "full" | "basic" | "none";
  autoplay: boolean;
  readonly: boolean;
  /** Where the app is hosted, as the user typed it. */
  address: string;
}

export interface Sharing {
  options: ShareOptions;
  needsAddress: boolean;
  /** Each only where the file that it names is hosted. */
  link?: string;
  iframe?: string;
  tag?: string;
  shortcode?: string;
  /** For a browser's address, so only the download is left. */
  isTooLong: boolean;
  isLongLink: boolean;
  preview: HTMLElement;
  /** Where the shared board opens, and whether it has edits. */
  hints: Message[];
}

/** Stands in where a page refuses the clipboard or a download. */
export interface Handover {
  why: "copy-by-hand" | "paste-by-hand" | "save-by-hand" | "save-picture";
  fileName?: string;
  text?: string;
  picture?: string;
}

export interface Room {
  /** There is no room for every control. */
  isCompact: boolean;
  /** The window is low, and the widget wide enough for words beside the board. */
  isShort: boolean;
  /** The system asks for dark colours. */
  isDark: boolean;
}

/** What only the page knows. */
export interface Local {
  room?: Room;
  /** The one to shift, while a torus has no shift. */
  seam?: Seam;
  /** Whether the rule editor shows the arrangements for `birth` and for `survival`. */
  letters?: Record<string, boolean>;
  isFetching?: boolean;
  /** `filling` is for where fullscreen is refused: the widget fills the window. */
  fullscreen?: "real" | "filling";
  /** Long work of the page's own. */
  progress?: { activity: Activity; percent: number; cancel(): void };
  /** Shown over the board. */
  note?: Label;
  /** What was typed into the fields that keep it, by their names. */
  drafts?: Record<string, string>;
  /** The amount of cells that was typed or chosen since the last random start. */
  amount?: { unit: "density" | "count"; density: string; count: string };
  clipboardNote?: Label;
  search?: string;
  /** The share of the chart's width that is pointed at. */
  readoutShare?: number;
  /** As `#rrggbb`. */
  colours?: Record<Part, string>;
  sharing?: Sharing;
  handover?: Handover;
}

/** What needs a page, and so is no command. */
export interface Actions {
  focusBoard(): void;
  toggleFullscreen(): void;
  openFile(input: HTMLInputElement): void;
  openText(text: string, purpose: "load" | "paste"): void;
  download(format: string, generations?: string): void;
  downloadTrials(): void;
  downloadCatches(): void;
  copyBoard(format: string): void;
  copySelection(cuts: boolean): void;
  copyField(name: string, text: string): void;
  paste(): void;
  share(): void;
  chooseShared(options: Partial<ShareOptions>): void;
  downloadPage(): void;
}

export interface Ui extends Pick<Translator, "say" | "list" | "count" | "decimal" | "entry" | "objectName"> {
  view: View;
  local: Local;
  /** There is no page around it to scroll. */
  fillsThePage: boolean;
  /** Whether the page lets a browser translate the author's words. */
  translate: "yes" | "no";
  actions: Actions;
  offers(group: Group): boolean;
  /** Gives a command as the user. */
  dispatch(command: Command): void;
  update(changes: Local): void;
  /** The value of a field, or of the checked one among radio buttons. */
  field(name: string): string;
  library(): Entry[];
  thumbnail(id: string): HTMLCanvasElement;
  readout(share: number): Readout | null;
}

/** Why there is no game. */
export interface Failure {
  text: string;
  restart?: { label: string; run(): void };
}
