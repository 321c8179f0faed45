// The main page says what it is, until its user has closed that.

const KEY = "game-of-life:introduced";

/** @param {boolean} stores */
export function offerIntroduction(stores) {
  const { dataset } = document.documentElement;
  try {
    if (stores && localStorage.getItem(KEY)) dataset.introduced = "";
  } catch {
    // Without storage, every visit is the first.
  }
  document.querySelector("#introduction button")?.addEventListener("click", () => {
    dataset.introduced = "";
    document.querySelector("game-of-life")?.shadowRoot?.querySelector("canvas")?.focus();
    try {
      if (stores) localStorage.setItem(KEY, "1");
    } catch {
      // It stays closed for this visit.
    }
  });
}
