// Chooses the column separator for CSV files.

/** A spreadsheet expects semicolons where decimals have a comma. The browser's language is the only hint of that. */
export function regionalSeparator() {
  return new Intl.NumberFormat().format(0.5).includes(",") ? ";" : ",";
}
