// tools/bundle.mjs sees to it that this runs only in a browser, and only once.

import { GameOfLifeElement, LifeMarkElement } from "./element.js";
import { runtime } from "./wasm/runtime.js";

// At once, so that the module is compiled while the page is still being parsed.
void runtime.start();
if (!customElements.get("life-mark")) customElements.define("life-mark", LifeMarkElement);
customElements.define("game-of-life", GameOfLifeElement);
