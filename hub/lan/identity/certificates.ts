import 'reflect-metadata';
import { createPrivateKey, createPublicKey, webcrypto } from 'node:crypto';
import { isIP } from 'node:net';
import { AsnConvert } from '@peculiar/asn1-schema';
import * as asn1 from '@peculiar/asn1-x509';
import * as x509 from '@peculiar/x509';
import { LOCAL_DOMAINS, LOCAL_NETWORKS } from './local-names.ts';

const P256 = { name: 'ECDSA', namedCurve: 'P-256' };

/** Keys are private keys in PEM, and instants epoch milliseconds. */
export interface CertificateOrder {
  authority: { name: string; key: string };
  /** Without it, the certificate is the authority's own. */
  server?: { key: string; hosts: string[] };
  from: number;
  until: number;
}

function publicKeyOf(key: string): x509.PublicKey {
  return new x509.PublicKey(createPublicKey(key).export({ type: 'spki', format: 'pem' }));
}

function nameConstraints(): x509.Extension {
  const permitted = [
    ...LOCAL_DOMAINS.map((dNSName) => ({ dNSName })),
    ...LOCAL_NETWORKS.map((iPAddress) => ({ iPAddress })),
  ].map((name) => new asn1.GeneralSubtree({ base: new asn1.GeneralName(name) }));
  const constraints = new asn1.NameConstraints({ permittedSubtrees: new asn1.GeneralSubtrees(permitted) });
  return new x509.Extension(asn1.id_ce_nameConstraints, true, AsnConvert.serialize(constraints));
}

function authorityExtensions(): x509.Extension[] {
  return [
    new x509.BasicConstraintsExtension(true, 0, true),
    new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign, true),
    nameConstraints(),
  ];
}

function serverExtensions(hosts: readonly string[]): x509.Extension[] {
  return [
    new x509.BasicConstraintsExtension(false, undefined, true),
    new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
    new x509.SubjectAlternativeNameExtension(
      hosts.map((value): x509.JsonGeneralName => ({ type: isIP(value) ? 'ip' : 'dns', value })),
    ),
  ];
}

/** Resolves to PEM. The hub calls it through `signing-room.ts`, so that its own process never loads the library. */
export async function makeCertificate({ authority, server, from, until }: CertificateOrder): Promise<string> {
  const publicKey = publicKeyOf((server ?? authority).key);
  const signingKey = createPrivateKey(authority.key).export({ type: 'pkcs8', format: 'der' });
  const certificate = await x509.X509CertificateGenerator.create({
    subject: [{ CN: [server ? 'Servery hub' : authority.name] }],
    issuer: [{ CN: [authority.name] }],
    notBefore: new Date(from),
    notAfter: new Date(until),
    publicKey,
    signingKey: await webcrypto.subtle.importKey('pkcs8', signingKey, P256, false, ['sign']),
    extensions: [
      ...(server ? serverExtensions(server.hosts) : authorityExtensions()),
      // On the authority too, which then cannot vouch for programs or mail.
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      await x509.SubjectKeyIdentifierExtension.create(publicKey),
      await x509.AuthorityKeyIdentifierExtension.create(publicKeyOf(authority.key)),
    ],
  });
  return `${certificate.toString('pem')}\n`;
}
