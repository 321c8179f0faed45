/** A spreadsheet expects semicolons where the system writes decimals with a comma. */
export function regionalSeparator() {
  return new Intl.NumberFormat().format(0.5).includes(",") ? ";" : ",";
}
