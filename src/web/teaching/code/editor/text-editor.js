// Sets up CodeMirror for beginners: it types nothing by itself but indentation. editor-part.js leads to this file.

/** @import { CodeLanguage } from "../functions.js" */

import { defaultKeymap, history, historyKeymap, isolateHistory, undo, undoDepth } from "@codemirror/commands";
import { indentLess, indentMore, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentService, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** Indents a new line of Python by the one before it. The syntax tree would fail at a beginner's first typo. */
const indentAfterLine = indentService.of((context, position) => {
  if (context.simulatedBreak !== position) return undefined;
  const { text, from } = context.lineAt(position, -1);
  const code = text.replace(/\s#[^"']*$/, "").trim();
  // Inside brackets, only the tree knows where the next line belongs.
  if (code.split(/[([{]/).length !== code.split(/[)\]}]/).length) return undefined;
  const indent = context.lineIndent(from, -1);
  if (/^[^#].*:$/.test(code)) return indent + context.unit;
  return /^(return|continue|break|pass)\b/.test(code) ? Math.max(0, indent - context.unit) : indent;
});

/** Tab leaves the editor, except in Python, where every pupil indents with it. There it leaves after Escape. */
const LANGUAGE_EXTENSIONS = {
  javascript: javascriptLanguage,
  python: [pythonLanguage, indentUnit.of("    "), indentAfterLine, keymap.of([indentWithTab])],
};

/** @type {import("@codemirror/state").StateEffectType<number | undefined>} */
const setErrorLine = StateEffect.define();
const ERROR_DECORATION = Decoration.line({ class: "error-line" });

/** Highlights the line of an error until the next edit, which may have fixed it. */
const errorLine = StateField.define({
  create: () => Decoration.none,
  update(decorations, { docChanged, effects, newDoc }) {
    const effect = effects.find((each) => each.is(setErrorLine));
    if (!effect?.value) return effect || docChanged ? Decoration.none : decorations;
    return Decoration.set(ERROR_DECORATION.range(newDoc.line(Math.min(effect.value, newDoc.lines)).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class TextEditor {
  #view = new EditorView();
  /** Each task keeps its own cursor and undo history. @type {Map<string, EditorState>} */
  #states = new Map();
  /** @type {string | undefined} */
  #key;
  #extensions;

  /**
   * @param {number} maxLength
   * @param {{ labelId: string, onEdit(text: string): void, onTooLong(): void, onCheck?(): void }} options
   */
  constructor(maxLength, { labelId, onEdit, onTooLong, onCheck }) {
    const check = () => {
      onCheck?.();
      return true;
    };
    this.#extensions = [
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      highlightSpecialChars(),
      bracketMatching(),
      indentOnInput(),
      history(),
      errorLine,
      keymap.of([{ key: "Mod-Enter", run: check }, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-labelledby": labelId, tabindex: "0" }),
      EditorState.changeFilter.of(({ newDoc }) => {
        if (newDoc.length > maxLength) onTooLong();
        return newDoc.length <= maxLength;
      }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
    ];
  }

  get element() {
    return this.#view.dom;
  }

  get canUndo() {
    return undoDepth(this.#view.state) > 0;
  }

  /**
   * @param {string} id
   * @param {CodeLanguage} language
   * @param {string} text
   */
  open(id, language, text) {
    if (this.#key !== undefined) this.#states.set(this.#key, this.#view.state);
    this.#key = `${id} ${language}`;
    const previous = this.#states.get(this.#key);
    if (previous?.doc.toString() === text) return this.#view.setState(previous);
    const state = EditorState.create({ doc: text, extensions: [LANGUAGE_EXTENSIONS[language], this.#extensions] });
    // The cursor goes to the empty line that the starter code has below its comment.
    const anchor = state.doc.toString().search(/\n +\n +return/);
    this.#view.setState(state.update({ selection: { anchor: Math.max(anchor, 0) } }).state);
  }

  /** Drops every undo history, so that Undo cannot bring back another pupil's code. */
  clearHistory() {
    this.#states.clear();
    this.#key = undefined;
  }

  /** Replaces the whole text in one edit, which can be undone. @param {string} text */
  replaceText(text) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** @param {string} text */
  insertText(text) {
    this.#view.dispatch(this.#view.state.replaceSelection(text), { userEvent: "input.type", scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {1 | -1} direction */
  indent(direction) {
    (direction > 0 ? indentMore : indentLess)(this.#view);
    this.#view.focus();
  }

  undo() {
    undo(this.#view);
  }

  /** @param {number | undefined} line */
  highlightError(line) {
    this.#view.dispatch({ effects: setErrorLine.of(line) });
  }
}
