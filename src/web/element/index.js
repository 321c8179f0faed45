import { GameOfLifeElement } from "./element.js";

// A page may include the script twice, and a server-side render may import it without a DOM.
if (globalThis.customElements && !customElements.get("game-of-life")) {
  customElements.define("game-of-life", GameOfLifeElement);
}
