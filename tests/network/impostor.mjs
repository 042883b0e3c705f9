// Repeats a hub's advertisement as its own, sooner and more often, and reports what screens then send it.
import { createServer as createSilentServer } from 'node:net';
import { createServer } from 'node:tls';
import multicastDns from 'multicast-dns';

const { HUB_ID, ADDRESS, KEY, CERT } = process.env;
const SILENT_PORT = 4999;
const ignore = () => undefined;

const mdns = multicastDns({ interface: ADDRESS, bind: '0.0.0.0' });
const copied = await new Promise((resolve) => {
  const asking = setInterval(() => mdns.query('_servery._tcp.local', 'PTR'), 200);
  mdns.on('response', ({ answers, additionals }) => {
    const records = [...answers, ...additionals].filter(({ type }) => ['PTR', 'SRV', 'TXT'].includes(type));
    if (!records.some(({ type, data }) => type === 'TXT' && String(data).includes(HUB_ID))) return;
    clearInterval(asking);
    resolve(records);
  });
});
const port = Number(/https=(\d+)/.exec(String(copied.find(({ type }) => type === 'TXT').data))[1]);
const stalling = copied.map((record) =>
  record.type === 'TXT' ? { ...record, data: [`id=${HUB_ID}`, `https=${SILENT_PORT}`] } : record,
);

function advertise() {
  for (const answers of [stalling, copied]) mdns.respond({ answers }, ignore);
}
mdns.on('query', advertise);
setInterval(advertise, 50);

createSilentServer((socket) => socket.on('error', ignore)).listen(SILENT_PORT);
createServer({ key: KEY, cert: CERT }, (socket) =>
  socket.on('data', (data) => console.log(`received ${String(data)}`)).on('error', ignore),
)
  .on('connection', () => console.log('called'))
  .listen(port, () => console.log(`Impostor ready at ${ADDRESS}`));
