import { buffer } from 'node:stream/consumers';
import readXlsxFile from 'read-excel-file/node';
import yauzl from 'yauzl';
import yazl from 'yazl';
import { Refusal } from '#shared/refusal.ts';
import type { Cell, Sheet } from './sheet.ts';

const MOST_UNPACKED_MB = 64;
const MOST_ENTRIES = 2000;

/**
 * The workbook's XML alone, in a zip with nothing compressed. The sizes that a zip declares are added up before
 * anything is unpacked, and yauzl stops at an entry that outgrows its own, so a zip bomb never goes off.
 */
async function unpacked(bytes: Buffer): Promise<Buffer> {
  const zip = await yauzl.fromBufferPromise(bytes);
  const tooLarge = new Refusal(413, `The file unpacks to more than ${MOST_UNPACKED_MB} MB. Save it as CSV.`);
  if (zip.entryCount > MOST_ENTRIES) throw tooLarge;
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (entries.reduce((size, entry) => size + entry.uncompressedSize, 0) > MOST_UNPACKED_MB * 1024 * 1024)
    throw tooLarge;
  if (!entries.some(({ fileName }) => fileName.endsWith('workbook.xml')))
    throw new Refusal(400, 'The file is a zip, but not an Excel workbook. Save it as .xlsx or CSV.');

  const plain = new yazl.ZipFile();
  for (const entry of entries.filter(({ fileName }) => /\.(xml|rels)$/.test(fileName)))
    plain.addBuffer(await buffer(await zip.openReadStreamPromise(entry)), entry.fileName, {
      compress: false,
    });
  plain.end();
  return buffer(plain.outputStream);
}

function cellOf(value: unknown): Cell {
  // A formula leaves 4.4 as 4.4000000000000004.
  if (typeof value === 'number') return Number(value.toPrecision(15));
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  return typeof value === 'string' ? value : '';
}

export async function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  try {
    const sheets = await readXlsxFile(await unpacked(bytes));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellOf)) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(400, 'The workbook is damaged or cut short. Open it, and save it again.');
  }
}
