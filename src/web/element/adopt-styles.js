// Gives a shadow tree its styles. A strict content security policy allows only adopted style sheets.

/** A style sheet works only in the document that it was made for. @type {WeakMap<Document, Map<string, CSSStyleSheet>>} */
const sheetsByDocument = new WeakMap();

/**
 * Moving to another document drops a tree's sheets, so call this again after each move.
 * @type {(tree: ShadowRoot, css: string) => void}
 */
export function adoptStyles(tree, css) {
  const { ownerDocument, adoptedStyleSheets } = tree;
  if (!ownerDocument.defaultView || !adoptedStyleSheets) return;
  const sheets = sheetsByDocument.get(ownerDocument) ?? new Map();
  if (!sheets.has(css)) {
    const sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheetsByDocument.set(ownerDocument, sheets.set(css, sheet));
  }
  if (!adoptedStyleSheets.includes(sheets.get(css))) tree.adoptedStyleSheets = [...adoptedStyleSheets, sheets.get(css)];
}
