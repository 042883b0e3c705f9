import type { Reader } from '#core/db/reader.ts';
import type { Audience } from '#core/live/audience.ts';
import type { Subscription } from '#core/live/screen.ts';
import { SCREEN_KINDS, type SeenScreen } from '#shared/api/health.ts';

const MISSED_FOR_MS = 12 * 60 * 60 * 1000;
const MOST_MISSED = 50;
// People open and close these as they please.
const NOT_MISSED: readonly SeenScreen['kind'][] = ['orders', 'office'];

interface Sighting extends Pick<SeenScreen, 'kind' | 'connected' | 'since'> {
  subscription: Subscription;
}

const kindOf = ({ view, till }: Subscription): SeenScreen['kind'] =>
  view === 'orders' && till ? 'till' : view;

/** A till is the same till whoever signs in at it. Other screens are known only by their session. */
function idOf(subscription: Subscription): string {
  const kind = kindOf(subscription);
  const { till = '', caller } = subscription;
  return kind === 'till' ? `till ${till}` : `${kind} ${caller.sessionId} ${till}`;
}

/** Which screens are connected and which have gone, since the hub started. */
export class RollCall {
  private readonly seen = new Map<string, Sighting>();
  private readonly audience: Audience;

  constructor(audience: Audience) {
    this.audience = audience;
  }

  take({ tenantId, now }: Reader): void {
    const present = new Map(
      this.audience.screensOf(tenantId).map(({ subscription }) => [idOf(subscription), subscription]),
    );
    for (const [id, subscription] of present) {
      const known = this.seen.get(id);
      const since = known?.connected ? known.since : now;
      this.seen.set(id, { subscription, kind: kindOf(subscription), connected: true, since });
    }
    for (const [id, sighting] of this.seen) {
      if (present.has(id)) continue;
      if (sighting.connected) this.seen.set(id, { ...sighting, connected: false, since: now });
      const isForgotten =
        NOT_MISSED.includes(sighting.kind) ||
        (!sighting.connected && now - sighting.since > MISSED_FOR_MS) ||
        this.seen.size - present.size > MOST_MISSED;
      if (isForgotten) this.seen.delete(id);
    }
  }

  async list(db: Reader): Promise<SeenScreen[]> {
    this.take(db);
    const screens: SeenScreen[] = [];
    for (const [id, { subscription, ...sighting }] of this.seen) {
      const { till, caller } = subscription;
      const session = await db.find('sessions', caller.sessionId);
      screens.push({
        ...sighting,
        id,
        tillLetter: (till && (await db.find('tills', till))?.letter) || null,
        userName: caller.user.name,
        address: session?.ip ?? null,
      });
    }
    return screens.sort(
      (a, b) =>
        SCREEN_KINDS.indexOf(a.kind) - SCREEN_KINDS.indexOf(b.kind) ||
        (a.tillLetter ?? '').localeCompare(b.tillLetter ?? ''),
    );
  }
}
