import type { LoggedTable, Write } from '#core/db/tables.ts';
import { ERASED } from '#restaurant/customers/edit-customer.ts';
import { searchText } from '#restaurant/customers/search-text.ts';
import { NO_WAY_IN } from '#restaurant/users/staff.ts';
import { ROW_SCHEMAS } from '#sync/records/row-schemas.ts';

type Fields = Write['fields'];

const searched = ROW_SCHEMAS.customers.pick({ name: true, phone: true, email: true });

/**
 * What must hold of a row, whichever edits met in it: deleting a person beats any edit, and a search finds what
 * is shown. Both ends work it out alike, so it need not travel.
 */
export function settled(table: LoggedTable, merged: Fields, before: Fields | undefined): Fields {
  if (table !== 'customers' && table !== 'users') return merged;
  const archivedAt = merged.archivedAt ?? before?.archivedAt ?? null;
  if (archivedAt !== null) return { ...merged, archivedAt, ...(table === 'users' ? NO_WAY_IN : ERASED) };
  return table === 'users' ? merged : { ...merged, search: searchText(searched.parse(merged)) };
}
