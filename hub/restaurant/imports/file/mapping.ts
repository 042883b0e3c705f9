import type { ImportAsked, Layout } from '#shared/api/imports.ts';
import { Refusal } from '#shared/refusal.ts';
import { brief } from '../findings.ts';
import type { Columns } from './headers.ts';
import type { Table } from './table.ts';

const EXAMPLE_WITHIN = 50;

/** The columns that the owner chose. A field that is there but undefined is not to be read. */
export function chosenColumns<Field extends string>(
  { columns }: ImportAsked,
  labels: Record<Field, string>,
  { headers }: Table,
): Columns<Field> {
  const isField = (name: string): name is Field => Object.hasOwn(labels, name);
  const chosen: Columns<Field> = {};
  for (const pair of columns?.split(',') ?? []) {
    const [field = '', column = ''] = pair.split(':');
    if (!isField(field))
      throw new Refusal(400, `There is no field "${field}". There are: ${Object.keys(labels).join(', ')}.`);
    if (Number(column) >= headers.length) throw new Refusal(400, `The file has no column ${column}.`);
    chosen[field] = column === '' ? undefined : Number(column);
  }
  return chosen;
}

interface Mapping {
  format: Layout['format'];
  labels: Record<string, string>;
  columns: Columns<string>;
  required: readonly string[];
  byShop?: string;
}

export function layoutOf({ headerRow, headers, rows }: Table, mapping: Mapping): Layout {
  const top = rows.slice(0, EXAMPLE_WITHIN);
  return {
    format: mapping.format,
    headerRow,
    columns: headers.map((header, column) => ({
      header: brief(header),
      example: brief(top.find((row) => row.text(column))?.text(column) ?? ''),
    })),
    fields: Object.entries(mapping.labels).map(([field, label]) => {
      const column = mapping.columns[field] ?? null;
      const byShop = field === mapping.byShop;
      return {
        field,
        label,
        column,
        byShop,
        missing: column === null && !byShop && mapping.required.includes(field),
      };
    }),
  };
}

export const isReadable = ({ fields }: Layout): boolean => !fields.some(({ missing }) => missing);

export function refuseUnreadable({ fields, columns }: Layout): never {
  const lacking = fields.filter(({ missing }) => missing).map(({ label }) => `"${label}"`);
  const found = columns.map(({ header }) => header).filter(Boolean);
  throw new Refusal(
    400,
    `The file needs exactly one column headed ${lacking.join(' and one headed ')}. ` +
      `Its headers are: ${found.slice(0, 20).join(', ') || 'none'}. Rename one, or map it in the preview.`,
  );
}
