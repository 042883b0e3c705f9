import { Service, type ServiceRecord } from 'bonjour-service/dist/lib/service.js';
import type { Answer } from 'dns-packet';

const TXT_BYTES = 255;
const HOST_TTL_S = 120;
const SERVICE_TTL_S = 4500;

/** What the hub says of itself. */
export interface Advert {
  port: number;
  txt: { id: string; name: string; version: string; https?: string };
}

export type OwnRecord = ServiceRecord & { flush: boolean };

const unused = (): void => undefined;

/** Cut between characters. One byte too many would garble the whole packet. */
function fitted(key: string, value: string): string {
  const room = new Uint8Array(TXT_BYTES - `${key}=`.length);
  return value.slice(0, new TextEncoder().encodeInto(value, room).read);
}

/** `flush` tells every cache to forget the address that the name had before. */
export function addressRecord(name: string, address: string): OwnRecord & { type: 'A' } {
  return { name, type: 'A', ttl: HOST_TTL_S, flush: true, data: address };
}

/** Says that the name has no IPv6 address. Left unsaid, an iPad waits seconds for one. */
export function onlyIpv4Record(name: string): Answer {
  return { name, type: 'NSEC', ttl: HOST_TTL_S, flush: true, data: { nextDomain: name, rrtypes: ['A'] } };
}

/** The records for one network. The library would list every address of the computer, Docker's too. */
export function recordsOf(host: string, address: string, { port, txt }: Advert): OwnRecord[] {
  // Two hubs on one computer share a host name, and a hub and its restored copy share an id.
  const name = `${host.replace(/\.local$/, '')} ${txt.id.slice(0, 8)}`;
  const config = { name, host, port, type: 'servery', txt: { ...txt, name: fitted('name', txt.name) } };
  const service = new Service(config, unused, unused)
    .records()
    .filter(({ type }) => type !== 'A' && type !== 'AAAA')
    .map((record) => ({ ...record, ttl: Math.min(record.ttl, SERVICE_TTL_S), flush: record.type !== 'PTR' }));
  return [...service, addressRecord(host, address)];
}

/** Other hubs may still offer the kind of service, so that stays listed. */
export function goodbyesFor(records: readonly OwnRecord[]): OwnRecord[] {
  return records
    .filter(({ name }) => !name.startsWith('_services.'))
    .map((record) => ({ ...record, ttl: 0, flush: false }));
}
