import { EventEmitter } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Browser } from 'bonjour-service/dist/lib/browser.js';
import type { Service } from 'bonjour-service/dist/lib/service.js';
import ipaddr from 'ipaddr.js';
import type { LanAddress } from '../addresses.ts';
import { Link } from './link.ts';

// A printer may give an answer only once a second, so the second question comes later than that.
const LISTEN_MS = [1100, 500];
const MOST_PRINTERS = 100;

export interface AdvertisedPrinter {
  name: string;
  host: string;
  port: number;
  /** Tells it from others whatever its address. Its own host name usually holds its serial number. */
  service: string;
}

/** Of the addresses that it lists, one that the hub can reach. */
function addressOf({ addresses = [], referer }: Service, lans: readonly LanAddress[]): string | undefined {
  const listed = addresses.length > 0 ? addresses : [referer?.address ?? ''];
  const parsed = listed
    .filter((address) => ipaddr.IPv4.isValidFourPartDecimal(address))
    .map((address) => ipaddr.IPv4.parse(address));
  const isNear = (address: ipaddr.IPv4): boolean =>
    lans.some(({ cidr }) => address.match(ipaddr.IPv4.parseCIDR(cidr)));
  return (parsed.find(isNear) ?? parsed.find((address) => address.range() === 'private'))?.toString();
}

function browse(link: Link): Browser {
  const query = (name: string): void => link.mdns.query(name, 'PTR', link.sent);
  const line = Object.assign(new EventEmitter(), { query });
  link.mdns.on('response', (response, from) => {
    try {
      line.emit('response', response, from);
    } catch {
      // The library throws at some answers, such as a second one with no TXT record. Uncaught, that ends the hub.
    }
  });
  return new Browser(line, { type: 'pdl-datastream' });
}

/** The printers that say they take raw print jobs. */
export async function browsePrinters(
  lans: readonly LanAddress[],
  signal: AbortSignal,
): Promise<AdvertisedPrinter[]> {
  const links: Link[] = [];
  try {
    for (const lan of lans) links.push(await Link.open(lan));
    const browsers = links.map(browse);
    for (const [round, milliseconds] of LISTEN_MS.entries()) {
      if (round > 0) for (const browser of browsers) browser.update();
      await sleep(milliseconds, undefined, { signal });
    }
    // After a stall of our own, timers run before sockets are read.
    await setImmediate();
    const printers = new Map<string, AdvertisedPrinter>();
    for (const service of browsers.flatMap(({ services }) => services)) {
      const { fqdn, port } = service;
      const host = addressOf(service, lans);
      const name = fqdn.replace(/\._pdl-datastream\._tcp\.local$/i, '');
      if (host && port > 0)
        printers.set(`${host}:${port}`, { name, host, port, service: `${name}@${service.host}` });
    }
    return [...printers.values()].slice(0, MOST_PRINTERS);
  } finally {
    await Promise.all(links.map((link) => link.close()));
  }
}
