// The entry point of the part that shows a board, plays it and lets a user draw on it.

export { translatorFor } from "../locales/translator.js";
export { readSource } from "./io/sources.js";
export { createMainPageService } from "./services/main-page.js";
export { createTeachingService } from "./services/teaching-pages.js";
export { runtime } from "./wasm/runtime.js";
export { findUnsupported } from "./wasm/support.js";
export { Widget } from "./widget.js";
