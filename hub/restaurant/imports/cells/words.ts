import { LIMITS } from '#shared/api/fields.ts';
import { plainly } from '../file/headers.ts';
import type { Cell } from '../file/sheet.ts';
import { BadCell, brief } from '../findings.ts';

const YES = new Set('y yes true 1 x on si sim s oui ja'.split(' '));
const NO = new Set('n no false 0 off nao non nein nee'.split(' '));

/** What people type where they have nothing to say. */
export const isBlank = (cell: Cell): boolean => /^(|-+|–|—|#?n\/a|null|nan)$/i.test(String(cell));

/** Undefined for a blank. */
export function readYesOrNo(cell: Cell, header: string): boolean | undefined {
  if (isBlank(cell)) return undefined;
  const word = plainly(cell);
  if (YES.has(word) || NO.has(word)) return YES.has(word);
  throw new BadCell(`"${brief(String(cell))}" under ${header} is neither yes nor no.`);
}

/** Line breaks, tabs and no-break spaces become spaces, which is what a cashier types to search. */
export function onOneLine(text: string): string {
  return text.replace(/\s+/g, (gap) => (/[^ ]/.test(gap) ? ' ' : gap));
}

/** `delimiter` is the file's: a name that holds whole rows has swallowed them, through a stray quote. */
export function readTitle(text: string, what: string, delimiter?: string): string {
  if (delimiter && /[\r\n]/.test(text) && text.includes(delimiter))
    throw new BadCell(`The ${what} runs over several rows. Look for a stray quote (").`);
  const title = onOneLine(text);
  if (title.length > LIMITS.title)
    throw new BadCell(`The ${what} is longer than ${LIMITS.title} characters.`);
  return title;
}

/** The same for two spellings of one name, which differ only in case, spacing or how accents are stored. */
export function keyOf(title: string): string {
  return title.normalize().toLowerCase().replace(/\s+/g, ' ');
}
