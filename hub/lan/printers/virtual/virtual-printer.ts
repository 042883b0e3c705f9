import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import type { Sheet } from '#shared/paper/sheet.ts';
import { STATUS_BITS } from '../thermal/status.ts';
import { PrintHead } from './print-head.ts';

export interface VirtualPrinterOptions {
  host: string;
  port?: number;
  /** 48 is 80 mm paper, 32 is 57 mm. */
  columns?: number;
  /** Cheap printers give no status, and some do not hang up either. */
  habit?: 'answers' | 'hangsUp' | 'mute';
}

export interface Mechanics {
  /** What it reports. Set it to act out that fault. */
  fault: Exclude<keyof typeof STATUS_BITS, 'fixed'> | null;
  drawerPulses: number;
}

export interface VirtualPrinter {
  port: number;
  /** The latest thousand, oldest first. */
  sheets: Sheet[];
  /** How many connections are open now, and the most there have been at once. */
  connections: { open: number; most: number };
  mechanics: Mechanics;
  /** Returns the way to stop listening. */
  onSheet(listener: (sheet: Sheet) => void): () => void;
  close(): Promise<void>;
}

const SHEETS_KEPT = 1000;

/** A network printer with no paper: a TCP server that reads ESC/POS and keeps what it would have printed. */
export async function startVirtualPrinter({
  host,
  port = 0,
  columns = 48,
  habit = 'answers',
}: VirtualPrinterOptions): Promise<VirtualPrinter> {
  const sheets: Sheet[] = [];
  const listeners = new Set<(sheet: Sheet) => void>();
  const sockets = new Set<Socket>();
  const talking = new Set<Socket>();
  const connections = { open: 0, most: 0 };
  const mechanics: Mechanics = { fault: null, drawerPulses: 0 };

  function keep(sheet: Sheet): void {
    if (sheets.push(sheet) > SHEETS_KEPT) sheets.shift();
    for (const listener of listeners) listener(sheet);
  }

  const server = createServer({ noDelay: true, allowHalfOpen: habit === 'mute' }, (socket) => {
    const head = new PrintHead(columns, {
      onCut: keep,
      onStatusRequest() {
        const fault = mechanics.fault ? STATUS_BITS[mechanics.fault] : 0;
        if (habit === 'answers') socket.write(Buffer.of(STATUS_BITS.fixed | fault));
      },
      onDrawerPulse() {
        mechanics.drawerPulses++;
      },
    });
    const forget = (): void => {
      talking.delete(socket);
      connections.open = talking.size;
    };
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    connections.open = talking.add(socket).size;
    connections.most = Math.max(connections.most, connections.open);
    socket.on('data', (bytes) => head.take(bytes));
    socket.on('end', forget).on('error', forget).on('close', forget);
  });
  await once(server.listen(port, host), 'listening');
  const address = server.address();

  return {
    port: typeof address === 'object' && address ? address.port : port,
    sheets,
    connections,
    mechanics,
    onSheet(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close() {
      for (const socket of sockets) socket.destroy();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}
