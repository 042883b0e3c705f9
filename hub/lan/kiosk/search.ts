import { browse } from './browse.ts';
import { meet, placeOf, type MetHub } from './meet.ts';
import { NotThatHub, type Place } from './pinned-agent.ts';
import type { Trust } from './trust.ts';

// One machine that advertises thousands of ports gets this much attention, and others are not kept waiting.
const CALLS_PER_ADDRESS = 4;

interface SearchOptions {
  trust: Trust;
  givenHub: URL | undefined;
  patienceMs: number;
  onMet: (hub: MetHub) => void;
  /** A hub answered that is not the pinned one. */
  onStranger: () => void;
}

/** Calls on every place where the hub may be, all at once, so that one that stalls holds up no other. */
export class Search {
  private readonly options: SearchOptions;
  private readonly calling = new Set<Place>();

  constructor(options: SearchOptions) {
    this.options = options;
  }

  get isCalling(): boolean {
    return this.calling.size > 0;
  }

  /** Looks afresh, until the returned function is called. */
  startRound(): () => void {
    const { trust, givenHub, patienceMs, onStranger } = this.options;
    const called = new Set<string>();
    const callOnce = (place: Place): void => {
      const key = `${place.address} ${place.port}`;
      if (!called.has(key)) void this.call(place);
      called.add(key);
    };
    if (givenHub) {
      placeOf(givenHub, patienceMs).then(callOnce, () => undefined);
      return () => undefined;
    }
    if (trust.pin) callOnce(trust.pin.lastPlace);
    return browse((claimedId, place) =>
      trust.pin && trust.pin.id !== claimedId ? onStranger() : callOnce(place),
    );
  }

  private async call(place: Place): Promise<void> {
    const { trust, patienceMs, onMet, onStranger } = this.options;
    const atSameAddress = [...this.calling].filter(({ address }) => address === place.address);
    if (atSameAddress.length >= CALLS_PER_ADDRESS) return;
    const mine = { ...place };
    this.calling.add(mine);
    const hub = await meet(place, trust.pin?.authority, patienceMs).catch((error: unknown) => {
      if (error instanceof NotThatHub) onStranger();
    });
    this.calling.delete(mine);
    if (hub) onMet(hub);
  }
}
