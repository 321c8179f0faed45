// Lists the languages in the order of the menu. Each has a file TAG.ftl in this folder and in each subfolder.

/** @type {Record<string, { name: string, direction?: "rtl" }>} */
export const LANGUAGES = {
  en: { name: "English" },
  de: { name: "Deutsch" },
  es: { name: "Español" },
  fr: { name: "Français" },
  pl: { name: "Polski" },
  pt: { name: "Português" },
  uk: { name: "Українська" },
  ar: { name: "العربية", direction: "rtl" },
  zh: { name: "简体中文" },
  ja: { name: "日本語" },
};
