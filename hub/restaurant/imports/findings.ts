import * as z from 'zod';
import { problem, question, type Question } from '#shared/api/imports.ts';

const BRIEF = 60;

/** As much of a cell as a message should quote. */
export function brief(text: string): string {
  return text.length > BRIEF
    ? `${Array.from(text.slice(0, 2 * BRIEF))
        .slice(0, BRIEF)
        .join('')}…`
    : text;
}

/** A cell cannot be read. Whoever reads it decides whether the row is lost, or only that part. */
export class BadCell extends Error {}

export const found = z.object({
  /** One with a name is a row that was skipped. */
  problems: z.array(problem.extend({ skipped: z.string().optional() })),
  questions: z.array(question),
  remarks: z.array(z.string()),
});

type Found = z.output<typeof found>;

/** What the owner should be told or asked about a file. */
export class Findings implements Found {
  readonly problems: Found['problems'];
  readonly questions: Question[];
  readonly remarks: string[];

  constructor({ problems = [], questions = [], remarks = [] }: Partial<Found> = {}) {
    this.problems = [...problems];
    this.questions = [...questions];
    this.remarks = [...remarks];
  }

  skip(row: number, name: string, why: string): void {
    this.problems.push({ row, message: name ? `${brief(name)}: ${why}` : why, skipped: brief(name) });
  }

  /** The rest of the row goes in. */
  leaveOut(row: number, message: string): void {
    this.problems.push({ row, message });
  }

  ask(asked: Question): void {
    if (!this.questions.some(({ id }) => id === asked.id)) this.questions.push(asked);
  }

  remark(words: string): void {
    if (!this.remarks.includes(words)) this.remarks.push(words);
  }

  /** Undefined if the row had to be skipped. */
  needed<Value>(row: number, name: string, read: () => Value): Value | undefined {
    return attempt(read, (why) => this.skip(row, name, why));
  }

  /** Undefined if this part had to be left out. */
  optional<Value>(row: number, name: string, read: () => Value): Value | undefined {
    return attempt(read, (why) => this.leaveOut(row, `${brief(name)}: ${why} That part was left out.`));
  }
}

function attempt<Value>(read: () => Value, tell: (why: string) => void): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BadCell)) throw error;
    tell(error.message);
    return undefined;
  }
}
