import type { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';

/** As a browser judges it: by the alternative names alone. */
export function covers(certificate: X509Certificate, host: string): boolean {
  if (isIP(host)) return certificate.checkIP(host.replace(/%.*/, '')) !== undefined;
  return /^[\w.-]+$/.test(host) && certificate.checkHost(host, { subject: 'never' }) !== undefined;
}
