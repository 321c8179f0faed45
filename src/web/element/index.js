// The entry point of game-of-life.js and game-of-life.lazy.js, which defines the two custom elements.
// tools/element-scripts.mjs wraps it so that it runs only in a browser, and only once.

import { GameOfLifeElement, LifeMarkElement } from "./element.js";
import { scriptTag } from "./loading/addresses.js";
import { offerReloadIfScriptFails } from "./loading/notice.js";
import { FIRST_PARTS, getPart, hasParts, loadParts } from "./loading/parts.js";

// Our teaching pages name the parts that they will need, since their own scripts arrive later than this one.
if (scriptTag?.dataset.parts) {
  void loadParts(scriptTag.dataset.parts.split(" "));
  offerReloadIfScriptFails();
}
// Starting here lets the browser compile the WebAssembly module while it still parses the page.
if (hasParts(FIRST_PARTS)) void getPart("widget").runtime.start();
if (!customElements.get("life-mark")) customElements.define("life-mark", LifeMarkElement);
customElements.define("game-of-life", GameOfLifeElement);
