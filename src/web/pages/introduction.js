// Shows the main page's introduction to the rules until the user has closed it.

const STORAGE_KEY = "game-of-life:introduced";

/** @param {boolean} canStore */
export function setUpIntroduction(canStore) {
  const { dataset } = document.documentElement;
  try {
    if (canStore && localStorage.getItem(STORAGE_KEY)) dataset.introductionClosed = "";
  } catch {
    // Without storage, the introduction shows on every visit.
  }
  document.querySelector("#introduction button")?.addEventListener("click", () => {
    dataset.introductionClosed = "";
    document.querySelector("game-of-life")?.shadowRoot?.querySelector("canvas")?.focus();
    try {
      if (canStore) localStorage.setItem(STORAGE_KEY, "1");
    } catch {
      // Without storage, the introduction stays closed for this visit only.
    }
  });
}
