// Runs in a host of a private LAN, and makes the requests that a test sends it.
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';

process.on('message', ({ id, url, body, timeoutMs, ...options }) => {
  const fail = (error) => process.send({ id, error: error.message });
  request(url, { ...options, agent: false, signal: AbortSignal.timeout(timeoutMs) }, (reply) => {
    const headers = Object.entries(reply.headersDistinct).flatMap(([name, values]) =>
      values.map((value) => [name, value]),
    );
    buffer(reply).then((bytes) => process.send({ id, status: reply.statusCode, headers, bytes }), fail);
  })
    .on('error', fail)
    .end(body);
});
