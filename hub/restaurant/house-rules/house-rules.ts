import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import type { Writer } from '#core/db/writer.ts';
import { checkedHouseRules } from '#shared/api/house-rules.ts';
import { PLAIN_CAFE, type HouseRules } from '#shared/house-rules.ts';
import { parseJson } from '#shared/parse-json.ts';

const HOUSE_RULES: Derived<HouseRules> = {
  from: ['houseRules'],
  async read(db) {
    let rules = PLAIN_CAFE;
    // A rule or a value that only a later release knows is passed over.
    for (const { id, value } of await db.findAll('houseRules', {}, 'id'))
      rules = checkedHouseRules.safeParse({ ...rules, [id]: parseJson(value) }).data ?? rules;
    return rules;
  },
};

/** Remembered, so that a sale makes no query for them. */
export function readHouseRules(db: Reader): Promise<HouseRules> {
  return db.recall(HOUSE_RULES);
}

/** A row each, so that rules first set at the hub and in the cloud while apart all stand. */
export async function saveHouseRules(db: Writer, edits: Partial<HouseRules>): Promise<void> {
  for (const [id, rule] of Object.entries(edits)) {
    const value = JSON.stringify(rule);
    if (await db.find('houseRules', id)) await db.update('houseRules', id, { value });
    else await db.insert('houseRules', { id, value });
  }
}
