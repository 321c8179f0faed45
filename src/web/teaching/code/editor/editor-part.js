// Gives access to text-editor.js, which the build makes a part of its own because CodeMirror is large.

/** @import { TextEditor } from "./text-editor.js" */

import { MAX_SOURCE_LENGTH } from "../../formats/answer.js";
import { loading } from "../../shared/loading.js";

/** Call this once the part `editor` has been loaded. @param {ConstructorParameters<typeof TextEditor>[1]} options */
export function createTextEditor(options) {
  const part = /** @type {typeof import("./text-editor.js")} */ (/** @type {unknown} */ (loading.getPart("editor")));
  return new part.TextEditor(MAX_SOURCE_LENGTH, options);
}
