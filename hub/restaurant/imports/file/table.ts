import type { ImportAsked } from '#shared/api/imports.ts';
import { Refusal } from '#shared/refusal.ts';
import { brief, type Findings } from '../findings.ts';
import { HEADER_WITHIN, scoreAsHeader, type HeaderNames } from './headers.ts';
import { readSheets } from './read-sheets.ts';
import { isFilled, MOST_ROWS, tooManyRows, type Cell, type Sheet } from './sheet.ts';

const MOST_COLUMNS = 1000;
// A title may happen to be "Name" or "Menu item", so one known word proves little.
const SURE_HEADER = 2;

export class Row {
  /** As a spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly Cell[];

  constructor(number: number, cells: readonly Cell[]) {
    this.number = number;
    this.cells = cells;
  }

  cell(column: number | undefined): Cell {
    return column === undefined ? '' : (this.cells[column] ?? '');
  }

  text(column: number | undefined): string {
    return String(this.cell(column));
  }
}

export interface Table {
  /** 0 where there is none. */
  headerRow: number;
  headers: string[];
  rows: Row[];
  delimiter: string | undefined;
}

function headerOf(sheet: Sheet, names: HeaderNames<string>): { sheet: Sheet; row: number; score: number } {
  const top = sheet.rows.slice(0, HEADER_WITHIN).map((row) => row.slice(0, MOST_COLUMNS));
  const scores = top.map((row) => scoreAsHeader(row, names));
  const score = Math.max(0, ...scores);
  if (score >= SURE_HEADER) return { sheet, row: scores.indexOf(score) + 1, score };
  const widths = top.map((row) => row.filter(isFilled).length);
  return { sheet, row: widths.indexOf(Math.max(...widths)) + 1, score };
}

function chooseSheet(
  sheets: readonly Sheet[],
  names: HeaderNames<string>,
  answer: string | undefined,
  findings: Findings,
): ReturnType<typeof headerOf> {
  const filled = sheets
    .filter(({ rows }) => rows.some((row) => row.some(isFilled)))
    .map((sheet) => headerOf(sheet, names));
  const likely = filled.filter(({ score }) => score >= SURE_HEADER);
  const chosen = answer ? filled.find(({ sheet }) => sheet.name === answer) : (likely[0] ?? filled[0]);
  if (!chosen) throw new Refusal(400, answer ? `The file has no sheet "${answer}".` : 'The file is empty.');
  if (filled.length > 1) {
    const choices = filled.map(({ sheet: { name } }) => ({ value: name, label: name }));
    findings.ask({ id: 'sheet', text: 'Which sheet should be read?', choices });
    findings.remark(`The sheet "${chosen.sheet.name}" was read.`);
  }
  for (const { sheet, row } of answer ? [] : likely.slice(1))
    findings.leaveOut(row, `The sheet "${sheet.name}" was left out. Import the file again, and choose it.`);
  return chosen;
}

/** A delimiter inside a cell that is not quoted, as in 4,50, pushes the rest of its row one column on. */
function withoutSpilled({ rows, headers, delimiter }: Table, findings: Findings): Row[] {
  if (!delimiter) return rows;
  const isLong = ({ cells }: Row): boolean => cells.length > headers.length;
  const allEndInDelimiter = rows.every(isLong);
  return rows.filter((row) => {
    if (!isLong(row) || (allEndInDelimiter && !row.cells.slice(headers.length).some(isFilled))) return true;
    const counts = `${row.cells.length} cells and the header has ${headers.length}`;
    const shown = row.cells.join(delimiter);
    findings.skip(row.number, shown, `It has ${counts}. Put quotes around a cell with "${delimiter}" in it.`);
    return false;
  });
}

const FIGURE = /^\W{0,3}\d[\d ().,-]{0,20}\W?$/;

/** A stray quote opens a cell that runs on to the next quote. Its lines then look like rows, figures and all. */
function tellOfSwallowed({ rows, headers, delimiter }: Table, findings: Findings): void {
  if (!delimiter) return;
  const isRow = (line: string, column: number): boolean => {
    const cells = line.split(delimiter);
    const fits = cells.length > 1 && [headers.length, column + 1].includes(cells.length);
    return fits && cells.some((cell) => FIGURE.test(cell.trim()));
  };
  for (const row of rows)
    for (const column of row.cells.keys()) {
      const [, ...lines] = row.text(column).split(/[\r\n]+/);
      const swallowed = lines.find((line) => isRow(line, column));
      if (swallowed)
        findings.leaveOut(
          row.number,
          `A cell seems to hold further rows, such as ${brief(swallowed)}, which were not read. Look for a stray quote (").`,
        );
    }
}

/** Under a header of its own, what stands above the file's header is no title, but another list. */
function skipListAbove(above: readonly Cell[][], names: HeaderNames<string>, findings: Findings): void {
  const start = above.findIndex((cells) => scoreAsHeader(cells.slice(0, MOST_COLUMNS), names) >= SURE_HEADER);
  const why = `It stands under another header than row ${above.length + 1}. Give the file one header.`;
  for (const [index, cells] of above.entries())
    if (start >= 0 && index > start && cells.some(isFilled))
      findings.skip(index + 1, String(cells.find(isFilled)), why);
}

/** The rows under a file's header, without the empty ones and the header's repeats. */
export async function readTable(
  bytes: Buffer,
  names: HeaderNames<string>,
  asked: ImportAsked,
  findings: Findings,
): Promise<Table> {
  const sheets = await readSheets(bytes, (row) => scoreAsHeader(row.slice(0, MOST_COLUMNS), names));
  const { sheet, row: found } = chooseSheet(sheets, names, asked.sheet, findings);
  const headerRow = asked.headerRow ?? found;
  const header = sheet.rows[(headerRow || found) - 1];
  if (!header) throw new Refusal(400, `The file has no row ${headerRow}.`);
  if (header.length > MOST_COLUMNS)
    throw new Refusal(400, `A file can have at most ${MOST_COLUMNS} columns.`);
  if (asked.headerRow === undefined) skipListAbove(sheet.rows.slice(0, found - 1), names, findings);
  const headers = header.map((cell) => (headerRow ? String(cell).normalize('NFKC') : ''));
  const isHeader = (cells: readonly Cell[]): boolean =>
    headerRow > 0 && header.every((each, at) => each === cells[at]);
  const rows = sheet.rows.flatMap((cells, index) =>
    index >= headerRow && cells.some(isFilled) && !isHeader(cells) ? new Row(index + 1, cells) : [],
  );
  if (rows.length === 0) findings.remark('The file has no rows under its header.');
  if (rows.length > MOST_ROWS) throw tooManyRows();
  const table = { headerRow, headers, rows, delimiter: sheet.delimiter };
  tellOfSwallowed(table, findings);
  return { ...table, rows: withoutSpilled(table, findings) };
}
