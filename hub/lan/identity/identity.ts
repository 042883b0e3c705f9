import { createPublicKey, generateKeyPairSync, X509Certificate } from 'node:crypto';
import * as z from 'zod';
import type { Database } from '#core/db/database.ts';
import type { HubKeyRow } from '#core/db/tables.ts';
import { ifThereIsRoom } from '#core/disk-full.ts';
import { SideProcess } from '#core/side-process.ts';
import { Turns } from '#core/turns.ts';
import { EARLIEST, LATEST } from '../health/hub-clock.ts';
import type { OwnNames } from '../own-names.ts';
import type { CertificateOrder } from './certificates.ts';
import { covers } from './covers.ts';
import { hubIdOf } from './hub-id.ts';
import { isLocal } from './local-names.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
// Apple's devices and Chrome both take up to 398 days.
const LIFETIME_MS = 397 * DAY_MS;
// For a tablet whose clock is slow.
const BACKDATED_MS = 7 * DAY_MS;
// For a hub whose clock is slow.
const RENEWED_BEFORE_END_MS = 120 * DAY_MS;

/** What a TLS server presents, in PEM. */
export interface Credentials {
  key: string;
  /** The server's certificate, then those that vouch for it. */
  cert: string;
}

function newKey(): string {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  return privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
}

function isGoodFor(certificate: X509Certificate, hosts: readonly string[], now: number): boolean {
  return (
    Date.parse(certificate.validFrom) <= now &&
    now < Date.parse(certificate.validTo) - RENEWED_BEFORE_END_MS &&
    hosts.every((host) => covers(certificate, host))
  );
}

/**
 * Who the hub is: a certificate authority of its own, kept in the database so that it travels with backups.
 * Its key, and so the id, is there from the first start. A certificate is made when it is first asked for.
 */
export class Identity {
  readonly id: string;
  private readonly signer = new SideProcess<CertificateOrder, string>(
    'lan/identity/signing-room.ts',
    z.string(),
  );
  private readonly turns = new Turns();
  private readonly unsaved = new Set<HubKeyRow>();
  private readonly database: Database;
  private readonly names: OwnNames;
  private readonly authorityRow: HubKeyRow;
  private serverRow: HubKeyRow | undefined;

  static async open(database: Database, names: OwnNames): Promise<Identity> {
    const identity = new Identity(database, names, await database.hubKeys.all());
    await identity.save();
    return identity;
  }

  private constructor(database: Database, names: OwnNames, kept: readonly HubKeyRow[]) {
    this.database = database;
    this.names = names;
    const authority = kept.find(({ id }) => id === 'authority');
    this.authorityRow = authority ?? { id: 'authority', privateKey: newKey(), certificate: null };
    if (authority) this.serverRow = kept.find(({ id }) => id === 'server');
    else this.unsaved.add(this.authorityRow);
    this.id = hubIdOf(createPublicKey(this.authorityRow.privateKey));
  }

  /** What a device lists the authority as. */
  get authorityName(): string {
    return `Servery hub ${this.id.slice(0, 8)}`;
  }

  /** The authority's certificate, in PEM. It never changes. */
  authority(): Promise<string> {
    return this.turns.take('keys', async () => {
      // Its dates owe nothing to the clock, which may be wrong on the one day that it is made.
      const certificate =
        this.authorityRow.certificate ??
        (await this.certify(this.authorityRow, { from: EARLIEST - BACKDATED_MS, until: LATEST }));
      await this.save();
      return certificate;
    });
  }

  async fingerprint(): Promise<string> {
    return new X509Certificate(await this.authority()).fingerprint256;
  }

  /** Good at this moment, for each of the hub's present names and addresses that is local. */
  async credentials(): Promise<Credentials> {
    const authority = await this.authority();
    return this.turns.take('keys', async () => {
      const hosts = this.names.withAddresses().filter(isLocal);
      const now = this.database.clock();
      const row = (this.serverRow ??= { id: 'server', privateKey: newKey(), certificate: null });
      const from = now - BACKDATED_MS;
      const certificate =
        row.certificate && isGoodFor(new X509Certificate(row.certificate), hosts, now)
          ? row.certificate
          : await this.certify(row, {
              server: { key: row.privateKey, hosts },
              from,
              until: from + LIFETIME_MS,
            });
      await this.save();
      return { key: row.privateKey, cert: certificate + authority };
    });
  }

  async close(): Promise<void> {
    await this.turns.drain();
    await this.save();
  }

  private async certify(row: HubKeyRow, order: Omit<CertificateOrder, 'authority'>): Promise<string> {
    const authority = { name: this.authorityName, key: this.authorityRow.privateKey };
    row.certificate = await this.signer.run({ ...order, authority });
    this.unsaved.add(row);
    return row.certificate;
  }

  /** What a full disk has no room for is served from memory, and saved at a later use. */
  private async save(): Promise<void> {
    if (this.unsaved.size === 0) return;
    if ((await ifThereIsRoom(this.database.hubKeys.keep([...this.unsaved]))) !== null) this.unsaved.clear();
  }
}
