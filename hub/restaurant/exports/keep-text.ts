// What a spreadsheet would run as a formula, or turn into a number that loses zeros or digits.
const AT_RISK = /^'*([=+\-@\t\r]|0\d+$|\d{12,}$)/;

/** A leading apostrophe makes a spreadsheet take a cell for text. */
export function keepText(text: string): string {
  return AT_RISK.test(text) ? `'${text}` : text;
}

export function undoKeepText(cell: string): string {
  return cell.startsWith("'") && AT_RISK.test(cell) ? cell.slice(1) : cell;
}
