import type { X509Certificate } from 'node:crypto';
import { CannotStart } from '#core/cannot-start.ts';
import type { Clock } from '#core/db/database.ts';
import type { Troubles } from '../health/troubles.ts';
import {
  BadCertificate,
  checkCredentials,
  readCredentials,
  type CertificateFiles,
} from './certificate-files.ts';
import { covers } from './covers.ts';
import type { Credentials } from './identity.ts';

// Programs that renew do so with a third of its life left. With a tenth left, that has failed.
const LAST_PART_OF_LIFE = 0.1;

interface Loaded {
  credentials: Credentials;
  certificate: X509Certificate;
}

const dayOf = (instant: number): string => new Date(instant).toISOString().slice(0, 10);

function wrongWithDates({ validFrom, validTo }: X509Certificate, now: number): string | null {
  const [from, until] = [Date.parse(validFrom), Date.parse(validTo)];
  if (now < from) return `is not valid until ${dayOf(from)}. Browsers refuse it before then`;
  if (now > until) return `expired on ${dayOf(until)}. Browsers refuse it until it is renewed`;
  return until - now < (until - from) * LAST_PART_OF_LIFE ? `expires on ${dayOf(until)}. Renew it` : null;
}

/** A certificate from elsewhere, in files that another program may renew at any time. */
export class OwnersCertificate {
  private readonly files: CertificateFiles;
  private readonly troubles: Troubles;
  private readonly clock: Clock;
  private loaded: Loaded;

  /** Files that cannot be used stop the start. A date that has passed does not: the tills on HTTP still need the hub. */
  static async open(files: CertificateFiles, troubles: Troubles, clock: Clock): Promise<OwnersCertificate> {
    try {
      const credentials = await readCredentials(files);
      const certificate = checkCredentials(credentials, files);
      return new OwnersCertificate(files, troubles, clock, { credentials, certificate });
    } catch (error) {
      throw error instanceof BadCertificate ? new CannotStart(error.message) : error;
    }
  }

  private constructor(files: CertificateFiles, troubles: Troubles, clock: Clock, loaded: Loaded) {
    this.files = files;
    this.troubles = troubles;
    this.clock = clock;
    this.loaded = loaded;
    this.report();
  }

  get credentials(): Credentials {
    return this.loaded.credentials;
  }

  /** The first that is not a wildcard. */
  get name(): string | undefined {
    return /(?:^|, )DNS:([\w.-]+)(?:,|$)/.exec(this.loaded.certificate.subjectAltName ?? '')?.[1];
  }

  covers(host: string): boolean {
    return covers(this.loaded.certificate, host);
  }

  /** Takes up renewed files. While they cannot be used, as when only one has been written, the last good pair stays. */
  async look(): Promise<void> {
    try {
      const credentials = await readCredentials(this.files);
      if (credentials.cert !== this.credentials.cert || credentials.key !== this.credentials.key)
        this.loaded = { credentials, certificate: checkCredentials(credentials, this.files) };
      this.report();
    } catch (error) {
      if (!(error instanceof BadCertificate)) throw error;
      this.report(`${error.message} HTTPS goes on with the earlier certificate.`);
    }
  }

  private report(wrongWithFiles?: string): void {
    const dates = wrongWithDates(this.loaded.certificate, this.clock());
    const message = wrongWithFiles ?? (dates && `The certificate in ${this.files.cert} ${dates}.`);
    if (message) this.troubles.raise('certificate', 'warning', message);
    else this.troubles.clear('certificate');
  }
}
