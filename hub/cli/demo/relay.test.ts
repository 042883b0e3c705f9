import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { LOOPBACK, Relay } from './relay.ts';

test('a cut line drops who was on it, and puts through who dialled meanwhile once it is back', async () => {
  const echo = createServer((socket) => socket.on('error', () => socket.destroy()).pipe(socket));
  await once(echo.listen(0, LOOPBACK), 'listening');
  const relay = new Relay((echo.address() as AddressInfo).port);
  const port = await relay.listen(LOOPBACK, 0);
  onTestFinished(() => relay.close().then(() => void echo.close()));
  const say = (word: string) => {
    const socket = connect(port, LOOPBACK).setEncoding('utf8');
    socket.write(word);
    return socket;
  };

  const first = say('soup');
  expect(await once(first, 'data')).toEqual(['soup']);
  relay.setCut(true);
  const second = say('bread');
  await Promise.all([once(first, 'close'), once(second, 'connect')]);
  expect(second.bytesRead).toBe(0);

  relay.setCut(false);
  expect(await once(second, 'data')).toEqual(['bread']);
});
