import { lookup } from 'node:dns/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PrinterRow } from '#core/db/tables.ts';
import type { FoundPrinter, NearbyPrinters } from '#shared/api/find-printers.ts';
import { USUAL_PORT } from '#shared/api/printers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { AdvertisedPrinter } from './browse-printers.ts';
import type { Discovery } from './discovery.ts';
import { addressesIn, rangesToScan, scan } from './scan.ts';

const LOOKUP_MS = 1000;

type Added = Pick<PrinterRow, 'title' | 'host' | 'port' | 'status'>;

/** With each host name turned to its address, where that is quickly known. */
function byAddress(printers: readonly Added[]): Promise<Added[]> {
  return Promise.all(
    printers.map(async (printer) => {
      const found = lookup(printer.host, 4).catch(() => undefined);
      const host = (await Promise.race([found, sleep(LOOKUP_MS, undefined, { ref: false })]))?.address;
      return { ...printer, host: host ?? printer.host };
    }),
  );
}

function marked(found: Omit<FoundPrinter, 'addedAs'>, added: readonly Added[]): FoundPrinter {
  const same = added.filter(({ host, port }) => host === found.host && port === found.port);
  return { ...found, addedAs: same.map(({ title }) => title) };
}

/** Looks for printers. Whoever asks during a search shares it, so there is one of each kind at a time. */
export class PrinterFinder {
  private readonly discovery: Discovery;
  private readonly signal: AbortSignal;
  private browsing: Promise<AdvertisedPrinter[]> | undefined;
  private scanning: Promise<FoundPrinter[]> | undefined;

  constructor(discovery: Discovery, signal: AbortSignal) {
    this.discovery = discovery;
    this.signal = signal;
  }

  advertised(): Promise<AdvertisedPrinter[]> {
    const lans = this.discovery.lanAddresses();
    if (lans.length === 0) return Promise.resolve([]);
    return (this.browsing ??= import('./browse-printers.ts')
      .then(({ browsePrinters }) => browsePrinters(lans, this.signal))
      // Without mDNS the owner can still scan, and the log already says why the hub has none.
      .catch(() => [])
      .finally(() => (this.browsing = undefined)));
  }

  async nearby(printers: readonly Added[]): Promise<NearbyPrinters> {
    if (this.discovery.isLoopbackOnly) return { network: 'loopback', ranges: [], printers: [] };
    const lans = this.discovery.lanAddresses();
    const [advertised, added] = await Promise.all([this.advertised(), byAddress(printers)]);
    return {
      network: lans.length > 0 ? 'connected' : 'disconnected',
      ranges: rangesToScan(lans),
      printers: advertised.map(({ name, host, port }) => marked({ name, host, port }, added)),
    };
  }

  scan(printers: readonly Added[]): Promise<FoundPrinter[]> {
    return (this.scanning ??= this.scanAround(printers).finally(() => (this.scanning = undefined)));
  }

  private async scanAround(printers: readonly Added[]): Promise<FoundPrinter[]> {
    const addresses = rangesToScan(this.discovery.lanAddresses()).flatMap(addressesIn);
    if (addresses.length === 0)
      throw new Refusal(409, "The hub is on no private network to scan. Type the printer's address instead.");
    const added = (await byAddress(printers)).filter(({ host }) => addresses.includes(host));
    // Many take one connection at a time, so a knock could turn a ticket away.
    const spared = new Set([...added.map(({ host }) => host), ...this.discovery.phoneAddresses()]);
    const open = await scan(
      addresses.filter((address) => !spared.has(address)),
      this.signal,
    );
    const working = added.filter(({ status, port }) => status !== 'offline' && port === USUAL_PORT);
    const hosts = new Set([...open, ...working.map(({ host }) => host)]);
    return [...hosts].map((host) => marked({ name: null, host, port: USUAL_PORT }, added));
  }
}
