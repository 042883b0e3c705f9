import { EventEmitter } from 'node:events';
import { isLoopback } from '#lan/loopback.ts';
import type { KioskStatus, Looking } from '#shared/kiosk.ts';
import { Refusal } from '#shared/refusal.ts';
import { ownAddresses } from './browse.ts';
import { Line } from './line.ts';
import { hostOf, type MetHub } from './meet.ts';
import type { Pace } from './pace.ts';
import { Search } from './search.ts';
import type { Trust } from './trust.ts';

// Multicast over Wi-Fi loses packets, so one unanswered question means nothing.
const ROUNDS_REMEMBERED = 5;

interface FollowerOptions {
  trust: Trust;
  givenHub: URL | undefined;
  pace: Pace;
  say: (news: string) => void;
}

interface FollowerEvents {
  /** The line, or the pin, may have changed. */
  change: [];
  /** The page in the browser came from a hub that the screen has turned away from. */
  turnedAway: [];
}

/**
 * Decides which hub the screen talks to. With a pin, that one, wherever it moves. With none, the only one there
 * is, or the one a person picks.
 */
export class Follower extends EventEmitter<FollowerEvents> {
  line: Line | null = null;
  private readonly options: FollowerOptions;
  private readonly search: Search;
  private readonly offers = new Map<string, { hub: MetHub; round: number }>();
  /** Before pairing: the hub whose page is showing, and when a person picked it, if one did. */
  private shown: { hub: MetHub; chosenAt: number } | null = null;
  private round = 0;
  private roundsWaited = 0;
  private strangerRound = -Infinity;
  private awaySince = performance.now();
  private endRound: (() => void) | null = null;
  private isStopped = false;

  constructor(options: FollowerOptions) {
    super();
    this.options = options;
    this.search = new Search({
      trust: options.trust,
      givenHub: options.givenHub,
      patienceMs: options.pace.patienceMs,
      onMet: (hub) => this.consider(hub),
      onStranger: () => (this.strangerRound = this.round),
    });
  }

  /** Starts a round of the search, in place of any under way. Rounds go on until the pinned hub is found. */
  look(): void {
    const { trust, pace } = this.options;
    this.endRound?.();
    this.endRound = null;
    if (this.isStopped || (this.line && trust.pin)) return;
    this.round++;
    const stopListening = this.search.startRound();
    const timer = setTimeout(
      () => {
        if (!trust.pin) this.weighOffers();
        this.look();
      },
      this.awayMs > pace.hintAfterMs ? pace.slowRoundMs : pace.roundMs,
    );
    this.endRound = () => {
      clearTimeout(timer);
      stopListening();
    };
  }

  status(): KioskStatus {
    const { trust, givenHub, pace } = this.options;
    if (this.line) return { state: 'found' };
    if (!trust.pin && this.offers.size > 1) {
      const hubs = [...this.offers.values()].map(({ hub: { id, name, place } }) => ({
        id,
        name,
        address: place.address,
      }));
      return { state: 'choosing', hubs: hubs.sort((a, b) => (a.name + a.id).localeCompare(b.name + b.id)) };
    }
    return {
      state: 'looking',
      pairedWith: trust.pin?.name ?? null,
      givenHub: givenHub?.origin ?? null,
      hint: this.awayMs >= pace.hintAfterMs ? this.hint() : null,
      mayForget: this.mayForget,
    };
  }

  choose(id: string): void {
    if (this.status().state !== 'choosing') throw new Refusal(409, 'There is no choice of hubs to make now.');
    const offer = this.offers.get(id);
    if (!offer) throw new Refusal(404, 'That hub is no longer answering.');
    this.shown = { hub: offer.hub, chosenAt: performance.now() };
    this.connect(offer.hub);
  }

  forget(): void {
    if (!this.mayForget) throw new Refusal(409, 'A hub can be forgotten here only after a long absence.');
    this.options.trust.forget();
    this.options.say('Forgot the hub, as asked on the screen.');
    this.offers.clear();
    this.shown = null;
    this.awaySince = performance.now();
    this.look();
  }

  stop(): void {
    this.isStopped = true;
    this.endRound?.();
    this.endRound = null;
    this.disconnect();
  }

  private get awayMs(): number {
    return this.line ? 0 : performance.now() - this.awaySince;
  }

  private get mayForget(): boolean {
    const { trust, pace } = this.options;
    return trust.pin !== null && !this.line && this.awayMs >= pace.forgetAfterMs;
  }

  private hint(): Looking['hint'] {
    const { trust, givenHub } = this.options;
    if (trust.pin && this.round - this.strangerRound < ROUNDS_REMEMBERED) return 'otherHub';
    if (givenHub && isLoopback(hostOf(givenHub))) return 'notRunning';
    return ownAddresses().length === 0 ? 'noNetwork' : 'noAnswer';
  }

  private consider(hub: MetHub): void {
    const { pin } = this.options.trust;
    if (!pin) this.offers.set(hub.id, { hub, round: this.round });
    else if (pin.id === hub.id && !this.line && !this.isStopped) this.connect(hub);
  }

  private weighOffers(): void {
    const { trust, pace } = this.options;
    const { offers, shown, line } = this;
    if (line) offers.set(line.hub.id, { hub: line.hub, round: this.round });
    for (const [id, { round }] of offers) if (this.round - round >= ROUNDS_REMEMBERED) offers.delete(id);

    // A hub that was picked, or signed in to, is not given up just because another has come.
    const isHeld =
      shown && (performance.now() - shown.chosenAt < pace.choiceLastsMs || trust.cookieFor(shown.hub) !== '');
    const held = isHeld ? offers.get(shown.hub.id) : undefined;
    const best = held ?? (offers.size === 1 ? [...offers.values()][0] : undefined);
    if (shown && offers.size > 0 && best?.hub.id !== shown.hub.id) {
      this.shown = null;
      this.disconnect();
      this.emit('turnedAway');
    }
    if (!best || this.line) return;
    // A second hub may be slow to prove itself. One that never does gets only so long.
    if (!held && this.search.isCalling && this.roundsWaited++ < ROUNDS_REMEMBERED) return;
    this.roundsWaited = 0;
    this.shown ??= { hub: best.hub, chosenAt: -Infinity };
    if (best.round >= this.round - 1) this.connect(best.hub);
  }

  private connect(hub: MetHub): void {
    const { trust, pace, say } = this.options;
    const line: Line = new Line(hub, {
      trust,
      pace,
      onHeard: () => {
        trust.sawAt(line.hub);
        this.emit('change');
      },
      onLost: () => {
        say('Lost the hub. Looking for it.');
        this.disconnect();
        this.look();
      },
    });
    this.line = line;
    trust.sawAt(hub);
    say(`Found the hub ${JSON.stringify(hub.name)} at ${hub.place.address}.`);
  }

  private disconnect(): void {
    if (!this.line) return;
    this.line.close();
    this.line = null;
    this.awaySince = performance.now();
    this.emit('change');
  }
}
