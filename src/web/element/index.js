// The entry point of game-of-life.js, which defines the two custom elements. tools/bundle.mjs wraps it so that it
// runs only in a browser, and only once.

import { GameOfLifeElement, LifeMarkElement } from "./element.js";
import { runtime } from "./wasm/runtime.js";

// Starting here lets the browser compile the WebAssembly module while it still parses the page.
void runtime.start();
if (!customElements.get("life-mark")) customElements.define("life-mark", LifeMarkElement);
customElements.define("game-of-life", GameOfLifeElement);
