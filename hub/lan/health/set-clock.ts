import type { ClockSettingRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { EARLIEST, LATEST, type HubClock } from './hub-clock.ts';

type Setting = Pick<ClockSettingRow, 'wasAt' | 'setTo'> | null;

/** Null if the hub was in no doubt: this is no way to backdate a sale. */
export function setClock(clock: HubClock | undefined, given: number | undefined): Setting {
  if (!clock?.doubt()) return null;
  const setTo = given ?? clock.computerNow();
  if (setTo < EARLIEST || setTo > LATEST)
    throw new Refusal(
      400,
      `That clock says the year is ${new Date(setTo).getUTCFullYear()}, which cannot be right.`,
    );
  const wasAt = clock.now();
  clock.set(setTo);
  return { wasAt, setTo };
}

/** Written under the new time, so that the next start takes that for the last thing recorded. */
export async function recordSetting({ db, user }: CommandContext, setting: Setting): Promise<Done> {
  if (!setting) return { message: "The hub's clock is already right." };
  await db.insert('clockSettings', { id: newId(), setBy: user.id, ...setting });
  return { message: "The hub's time is set." };
}
