// Saves the theme and the colours that the user has chosen on the main page, for the next visit.

const STORAGE_KEY = "game-of-life:looks";
const VERSION = 1;

/** @returns {Record<string, string>} the attributes `theme` and `colours`, as far as they were saved */
export function loadTheme() {
  try {
    const { version, theme, colours } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
    return version === VERSION ? { theme, ...(colours && { colours }) } : {};
  } catch {
    return {};
  }
}

/** @param {Record<string, string>} attributes */
export function saveTheme({ theme, colours }) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: VERSION, theme, colours }));
  } catch {
    // Without storage, the theme lasts for this visit only.
  }
}
