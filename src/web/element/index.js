// tools/bundle.mjs sees to it that this runs only in a browser, and only once.

import { GameOfLifeElement } from "./element.js";

customElements.define("game-of-life", GameOfLifeElement);
