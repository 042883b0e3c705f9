import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '#shared/refusal.ts';
import { HEADER_WITHIN } from './headers.ts';
import { MOST_ROWS, tooManyRows, type Cell, type Sheet } from './sheet.ts';

// On a tie the earlier wins: a comma is the likeliest to be part of a name or a price.
const DELIMITERS = ['\t', ';', '|', ','];
const LONGEST_ROW = 1_000_000;
// Spreadsheets often save empty rows below the last.
const MOST_LINES = 4 * MOST_ROWS;

function records(text: string, delimiter: string, to: number): string[][] {
  return parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    // For a 12" pizza.
    relax_quotes: true,
    ltrim: true,
    max_record_size: LONGEST_ROW,
    to,
  });
}

function firstRows(text: string, delimiter: string): string[][] {
  try {
    return records(text, delimiter, HEADER_WITHIN);
  } catch {
    return text.split('\n', HEADER_WITHIN).map((line) => line.split(delimiter));
  }
}

/** The one that gives the best header, or else parts the most rows. */
function delimiterOf(text: string, scoreHeader: (row: readonly Cell[]) => number): string {
  const tried = DELIMITERS.map((delimiter) => {
    const rows = firstRows(text, delimiter).filter((row) => row.length > 1);
    return { delimiter, header: Math.max(0, ...rows.map(scoreHeader)), parted: rows.length };
  });
  return tried.sort((a, b) => b.header - a.header || b.parted - a.parted)[0]?.delimiter ?? ',';
}

export function readCsv(text: string, scoreHeader: (row: readonly Cell[]) => number): Sheet {
  const delimiter = delimiterOf(text, scoreHeader);
  try {
    const rows = records(text, delimiter, MOST_LINES);
    if (rows.length === MOST_LINES) throw tooManyRows();
    return { name: '', rows, delimiter };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause =
      error.code === 'CSV_MAX_RECORD_SIZE' ? 'is too long' : 'opens a quote (") that is never closed';
    throw new Refusal(400, `Row ${Number(error.records) + 1} ${cause}.`);
  }
}
