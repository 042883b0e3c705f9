import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { Refusal } from '#shared/refusal.ts';
import type { Clock } from '../db/database.ts';

const REMEMBERED_CALLERS = 50_000;
const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-real-ip'];
const MINUTE_MS = 60_000;
const HERE = 'here';

interface Allowance {
  /** In the plural, for the refusal. */
  what: string;
  minutes: number;
  most: number;
  /** For a program on this machine that no proxy speaks for. */
  mostFromHere: number;
}

function isFromHere({ ip, headers }: FastifyRequest): boolean {
  const isProxied = PROXY_HEADERS.some((name) => name in headers);
  return !isProxied && ipaddr.isValid(ip) && ipaddr.process(ip).range() === 'loopback';
}

/** One IPv6 subscriber has a whole /64 to call from. */
function subscriberAt(ip: string): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.kind() === 'ipv4' ? address.toString() : address.toByteArray().slice(0, 8).join();
}

const callerOf = (request: FastifyRequest): string => (isFromHere(request) ? HERE : subscriberAt(request.ip));

/** Limits how often one address may use a public form, whatever comes of it. Each node counts for itself. */
export class Ration {
  private readonly used = new LRUCache<string, { since: number; count: number }>({ max: REMEMBERED_CALLERS });
  private readonly allowance: Allowance;
  private readonly clock: Clock;

  constructor(allowance: Allowance, clock: Clock) {
    this.allowance = allowance;
    this.clock = clock;
  }

  take(request: FastifyRequest): void {
    const { what, minutes, most, mostFromHere } = this.allowance;
    const caller = callerOf(request);
    const limit = caller === HERE ? mostFromHere : most;
    const now = this.clock();
    const before = this.used.get(caller);
    const { since, count } =
      before && Math.abs(now - before.since) < minutes * MINUTE_MS ? before : { since: now, count: 0 };
    if (count >= limit) {
      const left = Math.ceil(minutes - (now - since) / MINUTE_MS);
      throw new Refusal(429, `Too many ${what} from this address. Please try again in ${left} min.`);
    }
    this.used.set(caller, { since, count: count + 1 });
  }

  /** For a ration of failures, once what was taken has turned out not to be one. */
  giveBack(request: FastifyRequest): void {
    const used = this.used.get(callerOf(request));
    if (used) used.count -= 1;
  }
}
