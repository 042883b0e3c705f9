import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createSecureContext } from 'node:tls';
import { causeOf } from '../backups/disk.ts';
import type { Credentials } from './identity.ts';

/** The paths of an owner's certificate and its key. */
export interface CertificateFiles {
  cert: string;
  key: string;
}

/** The message names the file, and what is wrong with it. */
export class BadCertificate extends Error {}

function orElse<Result>(attempt: () => Result, complaint: string): Result {
  try {
    return attempt();
  } catch {
    throw new BadCertificate(complaint);
  }
}

function read(file: string): Promise<string> {
  return readFile(file, 'utf8').catch((error: unknown) => {
    throw new BadCertificate(`Cannot read ${file}: ${causeOf(error)}.`);
  });
}

export async function readCredentials(files: CertificateFiles): Promise<Credentials> {
  return { cert: await read(files.cert), key: await read(files.key) };
}

/** Returns the server's own certificate, if a browser could be served with these. Its dates are not judged. */
export function checkCredentials({ cert, key }: Credentials, files: CertificateFiles): X509Certificate {
  const certificate = orElse(
    () => new X509Certificate(cert),
    `${files.cert} is not a certificate in PEM form, which begins with -----BEGIN CERTIFICATE-----.`,
  );
  if (key.includes('ENCRYPTED'))
    throw new BadCertificate(`${files.key} is locked with a passphrase. The hub needs a key without one.`);
  const privateKey = orElse(() => createPrivateKey(key), `${files.key} is not a private key in PEM form.`);
  if (!certificate.checkPrivateKey(privateKey))
    throw new BadCertificate(`${files.key} is not the key of the first certificate in ${files.cert}.`);
  if (!certificate.subjectAltName)
    throw new BadCertificate(`${files.cert} has no subject alternative name, so no browser would accept it.`);
  orElse(
    () => createSecureContext({ cert, key }),
    `${files.cert} cannot be used: a later certificate in it is damaged, or its key is too weak.`,
  );
  return certificate;
}
