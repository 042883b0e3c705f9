import { resolve } from 'node:path';
import type { Command } from 'commander';
import { CannotStart } from '#core/cannot-start.ts';
import type { Hub } from '#lan/build-hub.ts';
import type { CertificateFiles } from '#lan/identity/certificate-files.ts';
import { cannotListen, parsePort, type ListenOptions } from './listen.ts';

const USUAL_PORT = 4443;

export interface HttpsOptions {
  httpsPort?: number;
  cert?: string;
  key?: string;
}

export function withHttpsOptions(command: Command): Command {
  return command
    .option(
      '--https-port <number>',
      `the port for HTTPS; 0 picks a free one (default: ${USUAL_PORT}, or a free one with --port 0)`,
      parsePort,
    )
    .option(
      '--cert <file>',
      'a certificate of your own for HTTPS, with its chain, in PEM; read again when renewed',
    )
    .option('--key <file>', "that certificate's private key, in PEM");
}

export function certificateFilesIn({ cert, key }: HttpsOptions): CertificateFiles | undefined {
  if (cert === undefined && key === undefined) return undefined;
  if (!cert || !key) throw new CannotStart('--cert and --key go together. Give both files, or neither.');
  return { cert: resolve(cert), key: resolve(key) };
}

/** Only a port that the owner asked for can stop the hub. */
export async function listenForHttps(
  { app, https }: Hub,
  { host, port, httpsPort }: ListenOptions & HttpsOptions,
): Promise<void> {
  const wanted = httpsPort ?? (port === 0 ? 0 : USUAL_PORT);
  try {
    await https.listen(host, wanted);
  } catch (error) {
    if (httpsPort !== undefined) throw cannotListen(error, { host, port: wanted }, '--https-port');
    const standIn = await https.listen(host, 0);
    app.log.warn(
      `Port ${wanted} is taken, so HTTPS is on port ${standIn} until the next start. Choose a lasting one with --https-port.`,
    );
  }
}

/** Comes after the ready line, since a new hub has yet to make its authority's certificate. */
export async function printHttpsDirections(
  { app, https, identity }: Hub,
  urls: readonly string[],
): Promise<void> {
  const setUp =
    `  HTTPS, on port ${https.port}:`.padEnd(27) + `set a device up at ${urls[1] ?? urls[0]}/https`;
  try {
    console.log(`${setUp}\n  SHA-256 fingerprint:     ${await identity.fingerprint()}\n`);
  } catch (err) {
    app.log.error({ err }, 'Could not make a certificate for HTTPS');
  }
}
