import { isDeepStrictEqual } from 'node:util';
import { firstStamp, originOf } from '#core/changes/hybrid-clock.ts';
import { isLedger, stampOf, WHOLE_ROW } from '#core/changes/stamps.ts';
import { TABLE_KINDS, type Provenance } from '#core/db/tables.ts';
import type { Checked } from '#sync/records/on-the-wire.ts';
import type { Fields, Held, Worktop } from './worktop.ts';

export type Arrived = Checked & { from: Provenance };

/** An edit that came to nothing, because this end had changed the same thing meanwhile. */
export interface LostEdit {
  change: Arrived;
  /** What stands instead. Undefined if it is deleted. */
  kept: Fields | undefined;
  fields: string[];
}

/** A stamp is later than all that its maker had seen. So an earlier one, from elsewhere, was made unawares. */
function lostEdit({ now, stamps }: Held, change: Arrived): LostEdit | undefined {
  const { kind, tableName, fields, from } = change;
  const isEdit = kind === 'update' && !('archivedAt' in fields);
  if (!isEdit || TABLE_KINDS[tableName] !== 'shared' || now?.mergedInto) return undefined;
  const isOthers = (field: string): boolean => originOf(stampOf(stamps, field)) !== originOf(from.stamp);

  if (!now || now.archivedAt) {
    const isAgainstDeletion = isOthers(now ? 'archivedAt' : WHOLE_ROW);
    return isAgainstDeletion ? { change, kept: undefined, fields: Object.keys(fields) } : undefined;
  }
  const lost = Object.keys(fields).filter(
    (field) =>
      stampOf(stamps, field) > from.stamp && isOthers(field) && !isDeepStrictEqual(fields[field], now[field]),
  );
  return lost.length > 0 ? { change, kept: now, fields: lost } : undefined;
}

/** Merges field by field: the latest stamp wins. Any order of arrival, and any repeat, comes to the same row. */
export function mergeByStamp(worktop: Worktop, change: Arrived, ownOrigin: string): LostEdit | undefined {
  const held = worktop.held(change);
  const { now, stamps } = held;
  const { kind, fields, from, tableName } = change;
  // Not even a hub that has been tampered with can rewrite the cloud's audit log.
  if (tableName === 'audit' && now) return undefined;
  // A row from before stamps were kept is older than any edit. Between two such, the origins decide.
  const unstamped = now ? firstStamp(ownOrigin) : '';
  const wins = (field: string): boolean => from.stamp >= (stampOf(stamps, field) || unstamped);
  const lost = lostEdit(held, change);

  if (kind === 'delete') {
    if (wins(WHOLE_ROW)) worktop.put(change, undefined);
  } else if (!now) {
    if (kind === 'insert' && wins(WHOLE_ROW)) worktop.put(change, fields);
  } else if (kind === 'update' || !isLedger(tableName)) {
    const won = Object.entries(fields).filter(([field]) => wins(field));
    worktop.put(change, { ...now, ...Object.fromEntries(won) });
  }
  return lost;
}
