import { createRequire } from 'node:module';
import type { Socket } from 'node:net';

// Neither package has types. These are the parts we use, and the only place they are loaded.

export interface Commands {
  hardware(action: 'init'): this;
  setCharacterCodeTable(table: number): this;
  align(side: 'lt' | 'ct' | 'rt'): this;
  /** 0 is the normal size, 1 double. */
  size(width: number, height: number): this;
  setReverseColors(on: boolean): this;
  /** Passes control bytes through, and ends the line. */
  text(text: string, encoding: string): this;
  raw(bytes: Buffer): this;
  cut(partial: boolean, feedLines: number): this;
  flush(): this;
}

/** Good for one connection. It has no timeouts, and its own `close` can cut a ticket short. */
export interface NetworkDevice {
  device: Socket;
  open(): this;
  write(bytes: Buffer): this;
  read(listener: (bytes: Buffer) => void): this;
}

interface Packages {
  (name: 'escpos'): { Printer: new (adapter: { write(bytes: Buffer): void }) => Commands };
  (name: 'escpos-network'): new (host: string, port: number) => NetworkDevice;
}

const load: Packages = createRequire(import.meta.url);

export const { Printer } = load('escpos');
export const Network = load('escpos-network');
