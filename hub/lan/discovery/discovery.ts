import type { AddressInfo } from 'node:net';
import { VERSION } from '#core/package-root.ts';
import type { Server } from '#core/server.ts';
import type { Whereabouts } from '#shared/api/hub.ts';
import { lanAddresses, phoneAddresses, type LanAddress } from '../addresses.ts';
import type { HttpsListener } from '../identity/https-listener.ts';
import type { Identity } from '../identity/identity.ts';
import { hubName } from '../identity/routes.ts';
import { isLoopback } from '../loopback.ts';
import { HUB_NAME, type OwnNames } from '../own-names.ts';
import type { Claim } from './local-name.ts';
import { Notes } from './notes.ts';
import type { Advert } from './records.ts';

const NOT_LISTENING = { address: '127.0.0.1', port: 0 };

interface Parts {
  identity: Identity;
  https: HttpsListener;
  names: OwnNames;
  dataFolder: string | undefined;
}

/** Where the hub is on the network, and telling screens so. Nothing here loads the mDNS library until it is needed. */
export class Discovery {
  readonly notes: Notes;
  /** Null until the hub has made sure that the name is its own. */
  private localName: string | null = null;
  private readonly server: Server;
  private readonly parts: Parts;
  private readonly stopper = new AbortController();
  private advertising: Promise<void> | undefined;

  constructor(server: Server, parts: Parts) {
    this.server = server;
    this.parts = parts;
    this.notes = new Notes(parts.dataFolder);
    server.app.addHook('onReady', async () => {
      await this.notes.load();
      // A phone may still remember where the name leads.
      if (this.notes.current.claim) parts.names.add(this.notes.current.claim.name);
    });
    server.app.addHook('preClose', async () => {
      this.stopper.abort();
      await this.advertising;
    });
  }

  get isLoopbackOnly(): boolean {
    return isLoopback(this.listening.address);
  }

  lanAddresses(): LanAddress[] {
    return lanAddresses(this.listening.address);
  }

  phoneAddresses(): string[] {
    return phoneAddresses(this.listening.address);
  }

  whereabouts(): Whereabouts {
    const { localName, isLoopbackOnly } = this;
    return { httpPort: this.listening.port, localName, addresses: this.phoneAddresses(), isLoopbackOnly };
  }

  /** Once the hub listens. It returns at once, and `onNamed` hears of each name that the hub takes. */
  advertise(onNamed: (name: string) => void): void {
    if (this.isLoopbackOnly) return;
    const { app, database } = this.server;
    this.advertising = import('./advertiser.ts')
      .then(({ Advertiser }) =>
        new Advertiser({
          wanted: this.notes.current.claim ?? { name: HUB_NAME, since: database.clock() },
          addresses: () => this.lanAddresses(),
          advert: () => this.advert(),
          onClaim: (claim) => {
            if (claim.name === this.localName) return;
            this.take(claim);
            onNamed(claim.name);
          },
          clock: database.clock,
          log: app.log,
          signal: this.stopper.signal,
        }).run(),
      )
      .catch((err: unknown) => app.log.error({ err }, 'Could not advertise the hub'));
  }

  private get listening(): Pick<AddressInfo, 'address' | 'port'> {
    const bound = this.server.app.server.address();
    return bound === null || typeof bound === 'string' ? NOT_LISTENING : bound;
  }

  private take(claim: Claim): void {
    this.localName = claim.name;
    this.parts.names.add(claim.name);
    if (claim.name === this.notes.current.claim?.name) return;
    this.notes
      .keep({ claim })
      .catch((err: unknown) => this.server.app.log.warn({ err }, "Could not note the hub's name"));
  }

  private async advert(): Promise<Advert> {
    const { identity, https } = this.parts;
    const txt = { id: identity.id, name: await hubName(this.server.database), version: VERSION };
    return {
      port: this.listening.port,
      txt: https.port === null ? txt : { ...txt, https: String(https.port) },
    };
  }
}
