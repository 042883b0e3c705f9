import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Answer, RecordType } from 'dns-packet';
import type { QueryPacket, ResponsePacket } from 'multicast-dns';
import { isOwnAddress } from '../addresses.ts';
import type { Link } from './link.ts';
import { nameAfter, type Claim } from './local-name.ts';
import { addressRecord } from './records.ts';

// The steps and times are those of RFC 6762, section 8.
const PROBES = 3;
const PROBE_MS = 250;
const GIVE_WAY_MS = 1000;
const QUICK_ATTEMPTS = 15;
const SLOW_ATTEMPT_MS = 5000;

// The types of dns-packet leave out a kind of question that it sends well.
const ANY = 'ANY' as RecordType;

const named = (name: string, records: readonly Answer[]): Answer[] =>
  records.filter((record) => record.name.toLowerCase() === name);

/** Avahi or a second hub on this very computer is no rival: the name leads here either way. */
function isForeign(record: Answer): boolean {
  return record.type === 'A' && record.ttl !== 0 && !isOwnAddress(record.data);
}

export function isHeldElsewhere(name: string, { answers, additionals }: ResponsePacket): boolean {
  return named(name, [...answers, ...additionals]).some(isForeign);
}

/** A claim being made. It is disputed when this hub held the name already, and then heard another answer to it. */
export interface Bid extends Claim {
  isDisputed: boolean;
}

function recordsOfBid({ name, since, isDisputed }: Bid, links: readonly Link[]): Answer[] {
  const addresses = links.map(({ lan }) => ({ ...addressRecord(name, lan.address), flush: false }));
  return [...addresses, { name, type: 'TXT', data: [`since=${since}`, ...(isDisputed ? ['disputed'] : [])] }];
}

function readBid(records: readonly Answer[]): Omit<Bid, 'name'> & { addresses: string } {
  const notes = records.flatMap((record) => (record.type === 'TXT' ? String(record.data).split(',') : []));
  const addresses = records.flatMap((record) =>
    record.type === 'A' ? Buffer.from(record.data.split('.').map(Number)).toString('hex') : [],
  );
  return {
    since: Number(notes.find((note) => note.startsWith('since='))?.slice('since='.length)),
    isDisputed: notes.includes('disputed'),
    addresses: addresses.toSorted().join(),
  };
}

/** Of two hubs, the one that has had the name longer has more bookmarks to lose. Otherwise the higher address wins. */
function higherBidIn(
  query: QueryPacket,
  claim: Claim,
  links: readonly Link[],
): { isDisputed: boolean } | null {
  const records = named(claim.name, query.authorities);
  if (!records.some(isForeign)) return null;
  const [rival, own] = [readBid(records), readBid(recordsOfBid({ ...claim, isDisputed: false }, links))];
  const isByAddress = Number.isNaN(rival.since) || rival.since === own.since;
  return (isByAddress ? rival.addresses > own.addresses : rival.since < own.since) ? rival : null;
}

/** A name that is held is given up only to a hub that holds it too, and has the better claim. */
export function mustYield(query: QueryPacket, claim: Claim, links: readonly Link[]): boolean {
  return higherBidIn(query, claim, links)?.isDisputed ?? false;
}

type Outcome = 'free' | 'taken' | 'outranked';

async function probe(bid: Bid, links: readonly Link[], signal: AbortSignal): Promise<Outcome> {
  const heard = new Set<Outcome>();
  const hearAnswer = (response: ResponsePacket): void => {
    if (isHeldElsewhere(bid.name, response)) heard.add('taken');
  };
  const hearBid = (query: QueryPacket): void => {
    if (higherBidIn(query, bid, links)) heard.add('outranked');
  };
  const questions = [{ name: bid.name, type: ANY }];
  await sleep(PROBE_MS * Math.random(), undefined, { signal });
  for (const { mdns } of links) mdns.on('response', hearAnswer).on('query', hearBid);
  try {
    for (let sent = 0; sent < PROBES && heard.size === 0; sent++) {
      for (const link of links)
        link.mdns.query({ questions, authorities: recordsOfBid(bid, links) }, link.sent);
      await sleep(PROBE_MS, undefined, { signal });
      // After a stall of our own, timers run before sockets are read.
      await setImmediate();
    }
  } finally {
    for (const { mdns } of links) mdns.off('response', hearAnswer).off('query', hearBid);
  }
  return heard.has('taken') ? 'taken' : heard.has('outranked') ? 'outranked' : 'free';
}

/** The name wanted if no other computer has it on any of these networks, or else the next that is free. */
export async function claimName(
  wanted: Bid,
  links: readonly Link[],
  { signal, clock }: { signal: AbortSignal; clock: () => number },
): Promise<Claim> {
  let bid = wanted;
  for (let attempt = 1; ; attempt++) {
    const outcome = await probe(bid, links, signal);
    if (outcome === 'free') return { name: bid.name, since: bid.since };
    // The rival may have answered just before it heard of the dispute.
    if (bid.isDisputed && attempt === 1) continue;
    if (outcome === 'taken') bid = { name: nameAfter(bid.name), since: clock(), isDisputed: false };
    else await sleep(GIVE_WAY_MS, undefined, { signal });
    if (attempt >= QUICK_ATTEMPTS) await sleep(SLOW_ATTEMPT_MS, undefined, { signal });
  }
}
