// Declares the globals of a benchmark's page.

/** The widget of a benchmark's page. */
declare var life: import("../../src/web/game-of-life.js").GameOfLifeElement;
/** The memory of each WebAssembly instance that the page has started. */
declare var memories: WebAssembly.Memory[];
/** A pattern file, fetched ahead of the measurement. */
declare var file: Uint8Array;
/** When the page first showed what is being measured, in milliseconds since the navigation. */
declare var shownAt: Promise<number>;
/** When the page's widget became ready, in milliseconds since the navigation. */
declare var readyAt: Promise<number>;
