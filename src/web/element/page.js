// What a widget needs to know of the page around it.

/** Set on our own pages, which are nothing but one widget: `app`, `embed`, or `page` if downloaded. */
export function ownPage() {
  return document.documentElement.dataset.gameOfLife;
}

export function isFramed() {
  return window.top !== window;
}

/**
 * The nearest `lang` at or above an element if we speak it, else the browser's, else English.
 * @param {Element} element
 * @returns {"en" | "de"}
 */
export function inheritedLanguage(element) {
  let nearest = element.closest("[lang]");
  for (let root = element.getRootNode(); !nearest && root instanceof ShadowRoot; root = root.host.getRootNode()) {
    nearest = root.host.closest("[lang]");
  }
  const tags = [nearest?.getAttribute("lang") ?? "", ...navigator.languages];
  const spoken = tags.find((tag) => /^\s*(en|de)(?![a-z])/i.test(tag));
  return /^\s*de/i.test(spoken ?? "") ? "de" : "en";
}

/** @type {Set<() => void> | undefined} */
let watchers;

/** These are called when any `lang` in the document changes. */
export function languageWatchers() {
  if (!watchers) {
    const all = (watchers = new Set());
    const observer = new MutationObserver(() => [...all].forEach((watcher) => watcher()));
    observer.observe(document, { subtree: true, attributeFilter: ["lang"] });
  }
  return watchers;
}
