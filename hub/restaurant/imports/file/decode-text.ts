import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { Refusal } from '#shared/refusal.ts';

const SAVE_AGAIN = 'Save it again as "CSV UTF-8" or as .xlsx.';
// Read as Latin-1: whole words outside ASCII, as in Cyrillic or Chinese, or UTF-8 among other bytes.
const NOT_WESTERN = /[\x80-\xff]{4}|[\xc2\xc3][\x80-\xbf]|\xe2\x80[\x80-\xbf]/;

function encodingOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 4);
  if (start === 'fffe0000' || start === '0000feff') return 'utf32';
  if (/^(fffe|feff|..00..00|00..00..)/.test(start)) return 'utf16';
  if (isUtf8(bytes)) return 'utf8';
  if (!NOT_WESTERN.test(bytes.toString('latin1'))) return 'windows1252';
  throw new Refusal(400, `The file is not text in UTF-8, UTF-16 or Windows-1252. ${SAVE_AGAIN}`);
}

export function decodeText(bytes: Buffer): string {
  // DOS programs end a file with Ctrl-Z.
  const text = iconv.decode(bytes, encodingOf(bytes)).replaceAll('\x1a', '');
  if (text.includes('\0')) throw new Refusal(400, `The file is neither CSV nor XLSX. ${SAVE_AGAIN}`);
  return text;
}
