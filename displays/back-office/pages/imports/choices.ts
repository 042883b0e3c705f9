import type { Layout, Question } from '#shared/api/imports.ts';

export type Field = Layout['fields'][number];

/** All that the owner has said about a file. What they have not said is left to the server. */
export interface Choices {
  answers: Partial<Record<Question['id'], string>>;
  /** By field. `found` is how the server read it before the owner changed it. */
  columns: Record<string, { column: number | null; found: Field }>;
  headerRow?: number;
}

export const NO_CHOICES: Choices = { answers: {}, columns: {} };

/** What was said of one sheet does not hold for another. */
export function withAnswer(choices: Choices, id: Question['id'], value: string): Choices {
  const kept = id === 'sheet' ? NO_CHOICES : choices;
  return { ...kept, answers: { ...kept.answers, [id]: value } };
}

/** A column put back is no longer sent: naming it would stop the server reading those that go with it. */
export function withColumn(choices: Choices, field: Field, column: number | null): Choices {
  const { [field.field]: changed, ...others } = choices.columns;
  const found = changed?.found ?? field;
  return {
    ...choices,
    columns: column === found.column ? others : { ...others, [field.field]: { column, found } },
  };
}

export function withHeaderRow({ answers }: Choices, headerRow: number | undefined): Choices {
  return { answers, columns: {}, headerRow };
}

export function inputOf({ answers, columns, headerRow }: Choices): Record<string, unknown> {
  const pairs = Object.entries(columns).map(([field, { column }]) => `${field}:${column ?? ''}`);
  return { ...answers, headerRow, columns: pairs.join() || undefined };
}
