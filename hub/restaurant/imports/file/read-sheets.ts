import { undoKeepText } from '#restaurant/exports/keep-text.ts';
import { cleanText } from '#shared/api/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { decodeText } from './decode-text.ts';
import { readCsv } from './read-csv.ts';
import type { Cell, Sheet } from './sheet.ts';

/** By their first bytes. */
const OTHER_FILES = {
  d0cf11e0: 'an old Excel file (.xls), or a workbook with a password',
  '25504446': 'a PDF',
  '89504e47': 'a picture',
  ffd8ff: 'a picture',
  '1f8b': 'compressed with gzip',
};

function tidy(cell: Cell): Cell {
  if (typeof cell === 'number' || cell === '') return cell;
  // Some programs keep a phone's zeros by writing it as ="0123".
  const text = cleanText(cell.replace(/[\u200b\ufeff\u202a-\u202c]/g, '')).replace(/^="([\d +]*)"$/, '$1');
  return undoKeepText(text);
}

/** What a file is goes by its bytes, never by its name. */
export async function readSheets(
  bytes: Buffer,
  scoreHeader: (row: readonly Cell[]) => number,
): Promise<Sheet[]> {
  const start = bytes.toString('hex', 0, 4);
  const other = Object.entries(OTHER_FILES).find(([mark]) => start.startsWith(mark));
  if (other) throw new Refusal(400, `The file is ${other[1]}. Save it as a plain .xlsx or CSV.`);
  const sheets =
    start === '504b0304'
      ? await (await import('./read-xlsx.ts')).readXlsx(bytes)
      : [readCsv(decodeText(bytes), scoreHeader)];
  return sheets.map((sheet) => ({ ...sheet, rows: sheet.rows.map((row) => row.map(tidy)) }));
}
