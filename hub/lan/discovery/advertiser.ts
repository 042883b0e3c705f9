import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { LanAddress } from '../addresses.ts';
import { claimName, isHeldElsewhere, mustYield } from './claim-name.ts';
import { Link } from './link.ts';
import type { Claim } from './local-name.ts';
import { recordsOf, type Advert } from './records.ts';

// Node has no event for a change of address.
const LOOK_EVERY_MS = 2000;
// Multicast is not acknowledged, and Wi-Fi loses much of it.
const ANNOUNCEMENTS = 3;
// A cable between two switches changes nothing on either hub, so each must ask whether it is still alone.
const LOOKS_BETWEEN_ROLL_CALLS = 10;

export interface AdvertiserOptions {
  wanted: Claim;
  addresses: () => LanAddress[];
  advert: () => Promise<Advert>;
  onClaim: (claim: Claim) => void;
  clock: () => number;
  log: FastifyBaseLogger;
  signal: AbortSignal;
}

/** Keeps the hub's name and service on every network that it is on, as they come, go and change. */
export class Advertiser {
  private readonly options: AdvertiserOptions;
  private links: Link[] = [];
  private claim: Claim;
  private standing: 'untried' | 'disputed' | 'held' = 'untried';
  private published = '';
  private looksSincePublished = 0;
  private isFailing = false;
  private alarm = new AbortController();

  constructor(options: AdvertiserOptions) {
    this.options = options;
    this.claim = options.wanted;
  }

  /** Until the signal, then says goodbye. Whatever fails is logged once and tried again. */
  async run(): Promise<void> {
    const { signal, log } = this.options;
    signal.addEventListener('abort', () => this.alarm.abort());
    while (!signal.aborted) {
      this.alarm = new AbortController();
      try {
        await this.look();
        this.isFailing = false;
      } catch (err) {
        if (!this.isFailing && !signal.aborted)
          log.warn({ err }, 'Screens cannot find the hub by name. They can still use its numeric address');
        this.isFailing = true;
      }
      await sleep(LOOK_EVERY_MS, undefined, { signal: this.alarm.signal }).catch(() => undefined);
    }
    await Promise.all(this.links.map((link) => link.sayGoodbye().then(() => link.close())));
  }

  private async look(): Promise<void> {
    await this.followAddresses();
    if (this.links.length === 0) return;
    if (this.standing !== 'held') await this.takeName();
    const advert = await this.options.advert();
    if (this.standing !== 'held') return;
    if (this.published !== JSON.stringify(advert)) this.publish(advert);
    const looks = this.looksSincePublished++;
    for (const link of this.links) {
      if (looks < ANNOUNCEMENTS) link.announce();
      else if (looks % LOOKS_BETWEEN_ROLL_CALLS === 0) link.mdns.query(this.claim.name, 'A', link.sent);
    }
  }

  private async followAddresses(): Promise<void> {
    const addresses = this.options.addresses();
    const gone = this.links.filter(
      (link) => link.isBroken || !addresses.some(({ cidr }) => cidr === link.lan.cidr),
    );
    this.links = this.links.filter((link) => !gone.includes(link));
    await Promise.all(gone.map((link) => link.close()));
    for (const lan of addresses) {
      if (this.links.some((link) => link.lan.cidr === lan.cidr)) continue;
      const link = await Link.open(lan);
      link.mdns.on('response', (response) => {
        if (this.standing === 'held' && isHeldElsewhere(this.claim.name, response))
          this.doubtName('disputed');
      });
      // Ahead of the library, which would answer that the name is taken.
      link.mdns.prependListener('query', (query) => {
        if (this.standing === 'held' && mustYield(query, this.claim, this.links)) this.doubtName('disputed');
      });
      this.links.push(link);
      this.doubtName('untried');
    }
  }

  private doubtName(standing: 'untried' | 'disputed'): void {
    this.standing = standing;
    if (standing === 'disputed') this.alarm.abort();
    this.published = '';
    for (const link of this.links) link.fallSilent();
  }

  private async takeName(): Promise<void> {
    const claim = await claimName(
      { ...this.claim, isDisputed: this.standing === 'disputed' },
      this.links,
      this.options,
    );
    if (claim.name !== this.claim.name) await Promise.all(this.links.map((link) => link.sayGoodbye()));
    this.claim = claim;
    this.standing = 'held';
    this.options.onClaim(claim);
  }

  private publish(advert: Advert): void {
    for (const link of this.links) link.answerWith(recordsOf(this.claim.name, link.lan.address, advert));
    this.published = JSON.stringify(advert);
    this.looksSincePublished = 0;
  }
}
