// Formats the time at which something was saved or handed in.

/** Creating a formatter is slow, and a list formats many times. @type {Record<string, Intl.DateTimeFormat>} */
const formatters = {};

/**
 * Returns the date and the time of day.
 * @param {number} time in milliseconds since 1970
 * @param {string} locale
 * @param {"short" | "medium"} [timeStyle] `medium` adds the seconds
 */
export function formatDateTime(time, locale, timeStyle = "short") {
  const key = `${locale} ${timeStyle}`;
  formatters[key] ??= new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle });
  return formatters[key].format(time);
}
