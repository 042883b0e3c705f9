import { createSocket } from 'node:dgram';
// A device on a private LAN. It prints what it hears, one JSON object to a line.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { connect } from 'node:tls';
import { Bonjour } from 'bonjour-service';
import multicastDns from 'multicast-dns';

const say = (heard) => console.log(JSON.stringify(heard));
const on = (address) => ({ interface: address, bind: '0.0.0.0' });

const roles = {
  /** Asks once for hubs, and then only listens. */
  screen(address) {
    const bonjour = new Bonjour(on(address));
    const browser = bonjour.find({ type: 'servery' });
    for (const event of ['up', 'down', 'txt-update'])
      browser.on(event, ({ host, port, txt, addresses }) => say({ event, host, port, txt, addresses }));
    bonjour.server.mdns.on('response', ({ answers }) => {
      for (const { type, name, data, flush, ttl } of answers)
        if (type === 'A') say({ name, data, flush, ttl });
    });
  },

  /** Keeps asking for a name. */
  laptop(address, name) {
    const mdns = multicastDns(on(address));
    mdns.on('response', ({ answers }) => answers.forEach(({ type, data }) => say({ type, data })));
    setInterval(() => mdns.query(['A', 'AAAA'].map((type) => ({ name, type }))), 500);
  },

  /** Asks from a port of its own, so it hears only what is sent straight back. */
  android(address, name) {
    const socket = createSocket('udp4').bind(0, address, () => socket.setMulticastInterface(address));
    const mdns = multicastDns({ socket, bind: false, multicast: false });
    mdns.on('response', ({ id, answers }) => say({ id, addresses: answers.map(({ data }) => data) }));
    setInterval(() => mdns.query({ id: 77, questions: [{ name, type: 'A' }] }), 200);
  },

  /** With a name it advertises itself, as a cheap one does: with no TXT record. */
  printer(address, name) {
    createServer((socket) => {
      let bytes = 0;
      socket.on('data', (data) => (bytes += data.length)).on('error', () => socket.destroy());
      socket.on('close', () => say({ bytes }));
    }).listen(9100);
    if (!name) return;
    const [kind, target] = ['_pdl-datastream._tcp.local', 'printer-0042.local'];
    const mdns = multicastDns(on(address));
    mdns.on('query', ({ questions }) => {
      if (questions.every((question) => question.name !== kind)) return;
      mdns.respond([
        { name: kind, type: 'PTR', ttl: 120, data: `${name}.${kind}` },
        { name: `${name}.${kind}`, type: 'SRV', ttl: 120, data: { port: 9100, target } },
        { name: target, type: 'A', ttl: 120, data: address },
      ]);
    });
  },

  /** Keeps the mDNS port to itself. */
  async hoarder() {
    await once(createSocket('udp4').bind(5353), 'listening');
  },

  tablet(host, port, servername, ca) {
    const socket = connect({ host, port: Number(port), servername, ca, rejectUnauthorized: false }, () =>
      say({ trusted: socket.authorized }),
    );
  },
};

const [role, ...args] = process.argv.slice(2);
await roles[role](...args);
console.log(`${role} ready at ${args[0]}`);
