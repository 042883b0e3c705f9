import type { Writer } from '#core/db/writer.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { floorApi } from '#shared/api/floor.ts';
import { areaKey } from '#shared/areas.ts';
import { overlap } from '#shared/floor-plan.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '../listed.ts';
import { diningTables } from './edit-tables.ts';

/** Checked once all have moved, so that two tables can change places. */
export async function arrangeTables(db: Writer, asked: Received<typeof floorApi.arrange>): Promise<Done> {
  for (const { id, spot } of asked.tables) {
    await diningTables.get(db, id, 400);
    await db.update('diningTables', id, { spot });
  }
  const moved = new Set(asked.tables.map(({ id }) => id));
  const tables = await listed(db, 'diningTables');
  for (const { id, title, floor, spot } of tables) {
    if (!spot || !moved.has(id)) continue;
    const under = tables.find(
      (other) =>
        other.id !== id && areaKey(other.floor) === areaKey(floor) && other.spot && overlap(spot, other.spot),
    );
    if (under) throw new Refusal(409, `Tables ${title} and ${under.title} would stand in the same place.`);
  }
  return { message: 'The floor plan is saved.' };
}
