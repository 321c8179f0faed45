// CodeMirror, for beginners: it types nothing by itself, and Tab leaves it.

import { defaultKeymap, history, historyKeymap, isolateHistory, undo, undoDepth } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { LONGEST_SOURCE } from "../../formats/answer.js";

/** @type {import("@codemirror/state").StateEffectType<number | undefined>} */
const pointAt = StateEffect.define();
const FAULTY = Decoration.line({ class: "faulty" });

/** Until the next edit, which may have mended it. */
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const pointing = effects.find((effect) => effect.is(pointAt));
    if (pointing?.value) return Decoration.set(FAULTY.range(newDoc.line(Math.min(pointing.value, newDoc.lines)).from));
    return pointing || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view = new EditorView();
  /** Each task keeps its cursor and what can be undone. @type {Map<number, EditorState>} */
  #states = new Map();
  /** @type {number | undefined} */
  #task;
  #extensions;

  /** @param {{ edited(text: string): void, refused(): void, check(): void }} listener */
  constructor({ edited, refused, check }) {
    this.#extensions = [
      javascriptLanguage,
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      highlightSpecialChars(),
      bracketMatching(),
      indentOnInput(),
      history(),
      faultyLine,
      keymap.of([{ key: "Mod-Enter", run: () => (check(), true) }, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-labelledby": "editor-label", tabindex: "0" }),
      EditorState.changeFilter.of(({ newDoc }) => newDoc.length <= LONGEST_SOURCE || (refused(), false)),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && edited(state.doc.toString())),
    ];
  }

  get element() {
    return this.#view.dom;
  }

  get canUndo() {
    return undoDepth(this.#view.state) > 0;
  }

  /**
   * @param {number} task
   * @param {string} text
   */
  open(task, text) {
    if (this.#task !== undefined) this.#states.set(this.#task, this.#view.state);
    this.#task = task;
    const kept = this.#states.get(task);
    if (kept?.doc.toString() === text) return this.#view.setState(kept);
    const state = EditorState.create({ doc: text, extensions: this.#extensions });
    // Where a skeleton has left room, below its comment.
    const anchor = state.doc.toString().indexOf("\n  \n  return");
    this.#view.setState(state.update({ selection: { anchor: Math.max(anchor, 0) } }).state);
  }

  /** So that Undo does not bring back another pupil's code. */
  forget() {
    this.#states.clear();
    this.#task = undefined;
  }

  /** As one edit, which can be undone. @param {string} text */
  replace(text) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** @param {string} text */
  type(text) {
    this.#view.dispatch(this.#view.state.replaceSelection(text), { userEvent: "input.type", scrollIntoView: true });
    this.#view.focus();
  }

  undo() {
    undo(this.#view);
  }

  /** @param {number | undefined} line */
  pointAt(line) {
    this.#view.dispatch({ effects: pointAt.of(line) });
  }
}
