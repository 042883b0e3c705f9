// The least that any hub could do: commit one row as durably as Servery does, and tell every socket.
// Plain JavaScript, so that no compiler sits in its memory.
import { join } from 'node:path';
import websocket from '@fastify/websocket';
import Sqlite from 'better-sqlite3';
import Fastify from 'fastify';

const sqlite = new Sqlite(join(process.argv[2], 'floor.db'));
for (const pragma of ['journal_mode = WAL', 'synchronous = FULL', 'fullfsync = ON']) sqlite.pragma(pragma);
sqlite.exec('create table orders (id integer primary key, body text not null)');
const insert = sqlite.prepare('insert into orders (body) values (?)');

const app = Fastify({ forceCloseConnections: true });
await app.register(websocket);
app.get('/api/v1/live', { websocket: true }, (socket) => socket.send('{"type":"snapshot"}'));

app.post('/api/v1/pos/create-order', (request) => {
  const { lastInsertRowid } = insert.run(JSON.stringify(request.body));
  const message = Buffer.from(
    `{"type":"new_order","seq":${lastInsertRowid}}`.padEnd(Number(request.query.bytes)),
  );
  for (const socket of app.websocketServer.clients) socket.send(message, { binary: false });
  return { message: 'Done', tokenNo: lastInsertRowid };
});

const first = sqlite.prepare('select id from orders limit 1');
app.get('/api/v1/list', (request) => JSON.stringify(first.all()).padEnd(Number(request.query.bytes)));

const PAGES = {
  till: `<button onclick="fetch('/api/v1/pos/create-order' + location.search,
    { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' })">Send</button>`,
  kitchen: `<script>new WebSocket('ws://' + location.host + '/api/v1/live').onmessage = ({ data }) => {
    const { seq } = JSON.parse(data);
    if (seq) document.body.appendChild(document.createElement('article')).textContent = seq;
  }</script><body>`,
};
app.get('/:page', (request, reply) => reply.type('text/html').send(PAGES[request.params.page] ?? ''));

console.log(`Floor ready at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
