// The main page remembers the theme and the colours that its user has chosen.

const KEY = "game-of-life:looks";
const VERSION = 1;

/** @returns {Record<string, string>} attributes */
export function rememberedLooks() {
  try {
    const { version, theme, colours } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return version === VERSION ? { theme, ...(colours && { colours }) } : {};
  } catch {
    return {};
  }
}

/** @param {Record<string, string>} attributes */
export function rememberLooks({ theme, colours }) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, theme, colours }));
  } catch {
    // They still hold for this visit.
  }
}
