import * as z from 'zod';
import type { ImportAsked } from '#shared/api/imports.ts';
import type { Cell } from '../file/sheet.ts';
import { BadCell, brief, type Findings } from '../findings.ts';

type Order = NonNullable<ImportAsked['dateOrder']>;

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const EARLIEST = '1900';
const LONGEST = 40;
const TIME = /[T ]\s*\d\d?:\d\d.*$/;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4})$/;
const IN_WORDS =
  /^(?:(\d\d?)(?:st|nd|rd|th)?[-. ]+([a-z]{3,})|([a-z]{3,})[. ]+(\d\d?)(?:st|nd|rd|th)?)[-., ]+(\d{4})$/i;

const isoDate = z.iso.date();

function dateOf(year = '', month: string | number = '', day = ''): string | undefined {
  const date = `${year}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isoDate.safeParse(date).success && date >= EARLIEST ? date : undefined;
}

function monthNamed(word = ''): number {
  return MONTHS.findIndex((month) => month.toLowerCase().startsWith(word.toLowerCase())) + 1;
}

/** What a cell says in either order. Most ways of writing a date say the same in both. */
function datesIn(cell: Cell): Record<Order, string | undefined> {
  const text = String(cell).slice(0, LONGEST).replace(TIME, '');
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) return { dayFirst: dateOf(year, second, first), monthFirst: dateOf(year, first, second) };
  const words = IN_WORDS.exec(text);
  const [y, m, d] = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean) ?? [];
  const date = words
    ? dateOf(words[5], monthNamed(words[2] ?? words[3]), words[1] ?? words[4])
    : dateOf(y, m, d);
  return { dayFirst: date, monthFirst: date };
}

function inWords(date: string): string {
  const [year, month = 0, day] = date.split('-').map(Number);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}

/** Reads a file's dates. Whether 03/04/1990 is in March or April is settled by the other dates, or else asked. */
export class Dates {
  private readonly answer: Order | undefined;
  private readonly findings: Findings;
  /** Those that some date cannot be read without. */
  private readonly ordersSeen = new Set<Order>();

  constructor(all: readonly Cell[], answer: Order | undefined, findings: Findings) {
    this.answer = answer;
    this.findings = findings;
    for (const { dayFirst, monthFirst } of Array.from(new Set(all), datesIn))
      if (!dayFirst !== !monthFirst) this.ordersSeen.add(dayFirst ? 'dayFirst' : 'monthFirst');
  }

  read(cell: Cell, what: string): string {
    const named = `The ${what} "${brief(String(cell))}"`;
    const { dayFirst, monthFirst } = datesIn(cell);
    const either = dayFirst ?? monthFirst;
    if (!either) throw new BadCell(`${named} is not a date with a four-digit year, such as 1990-04-23.`);
    if (!dayFirst || !monthFirst || dayFirst === monthFirst) return either;

    const dates = { dayFirst, monthFirst };
    const [seen, alsoSeen] = this.ordersSeen;
    if (seen && !alsoSeen && !this.answer) return dates[seen];
    const choices = Object.entries(dates).map(([value, date]) => ({ value, label: inWords(date) }));
    this.findings.ask({ id: 'dateOrder', text: `Which day is ${cell}?`, choices });
    if (this.answer) return dates[this.answer];
    throw new BadCell(`${named} is ambiguous: it could be ${inWords(dayFirst)} or ${inWords(monthFirst)}.`);
  }
}
