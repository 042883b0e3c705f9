import type { ImportAsked } from '#shared/api/imports.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Findings } from '../findings.ts';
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
  const headers = header.map((cell) => (headerRow ? String(cell).normalize('NFKC') : ''));
  const isHeader = (cells: readonly Cell[]): boolean =>
    headerRow > 0 && header.every((each, at) => each === cells[at]);
  const rows = sheet.rows.flatMap((cells, index) =>
    index >= headerRow && cells.some(isFilled) && !isHeader(cells) ? new Row(index + 1, cells) : [],
  );
  if (rows.length === 0) findings.remark('The file has no rows under its header.');
  if (rows.length > MOST_ROWS) throw tooManyRows();
  const table = { headerRow, headers, rows, delimiter: sheet.delimiter };
  return { ...table, rows: withoutSpilled(table, findings) };
}
