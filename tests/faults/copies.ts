import type { Engine } from '#core/db/engine.ts';
import { TABLE_KINDS, type TableName } from '#core/db/tables.ts';
import type { Json } from '#tests/support/client.ts';

/** One end's rows, by table. */
export type Copy = Partial<Record<TableName, Json[]>>;

export function tablesThatAre(kind: 'service' | 'shared'): TableName[] {
  return (Object.keys(TABLE_KINDS) as TableName[]).filter((table) => TABLE_KINDS[table] === kind);
}

/** Reads every row that travels, whichever restaurant it is filed under, and what was set aside. Closes the engine. */
export async function readCopy({ kysely }: Engine): Promise<Copy> {
  const copy: Copy = {};
  try {
    for (const table of [...tablesThatAre('service'), ...tablesThatAre('shared'), 'setAside'] as const) {
      const rows = await kysely.selectFrom(table).selectAll().execute();
      copy[table] = rows.map(({ tenantId: _tenantId, ...row }) => row);
    }
    // Each end may keep its own password for the owner.
    const { ownerId } = await kysely.selectFrom('tenants').select('ownerId').executeTakeFirstOrThrow();
    delete copy.users?.find(({ id }) => id === ownerId)?.passwordHash;
    return copy;
  } finally {
    await kysely.destroy();
  }
}
