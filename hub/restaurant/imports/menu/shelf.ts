import type { Listed } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';

/** Hands out places at the end of one of the owner's lists. */
export function endOf(rows: readonly Listed[]): (title: string) => Listed {
  let position = rows.at(-1)?.position ?? -1;
  return (title) => ({ id: newId(), title, position: ++position, sample: false, archivedAt: null });
}
