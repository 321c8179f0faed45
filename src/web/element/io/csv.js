/** A spreadsheet expects semicolons where decimals have a comma. A page can only guess that from the browser's language. */
export function regionalSeparator() {
  return new Intl.NumberFormat().format(0.5).includes(",") ? ";" : ",";
}
