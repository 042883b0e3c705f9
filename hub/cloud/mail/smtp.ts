import { once } from 'node:events';
import { connect } from 'node:net';
import ipaddr from 'ipaddr.js';
import { createTransport, type Transporter } from 'nodemailer';

const PATIENCE_MS = 20_000;

/** Options in the address's query, such as `requireTLS=false`, overrule these. `cutOff` drops every connection. */
export function smtpTransport(url: string, cutOff: AbortSignal): Transporter {
  const address = new URL(url);
  const host = address.hostname.replace(/^\[|]$/g, '');
  const port = Number(address.port || (address.protocol === 'smtps:' ? 465 : 587));
  const isHere =
    host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');
  return createTransport({
    url,
    // A reset link is as good as a password, so it crosses no network in the clear.
    requireTLS: !isHere,
    ignoreTLS: isHere,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
    // Nodemailer cannot be told to drop a connection, and a silent server would hold up a node that is stopping.
    getSocket(_options, give) {
      const connection = connect({ host, port, signal: cutOff, timeout: PATIENCE_MS });
      connection.once('timeout', () => connection.destroy(new Error('The mail server did not answer.')));
      once(connection, 'connect').then(() => give(null, { connection }), give);
    },
  });
}
