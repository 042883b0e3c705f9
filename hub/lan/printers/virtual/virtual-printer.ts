import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import type { Sheet } from '#shared/paper/sheet.ts';
import { PrintHead } from './print-head.ts';

export interface VirtualPrinterOptions {
  host: string;
  port?: number;
  /** 48 is 80 mm paper, 32 is 57 mm. */
  columns?: number;
}

export interface VirtualPrinter {
  port: number;
  /** The latest thousand, oldest first. */
  sheets: Sheet[];
  /** How many connections are open now, and the most there have been at once. */
  connections: { open: number; most: number };
  /** Returns the way to stop listening. */
  onSheet(listener: (sheet: Sheet) => void): () => void;
  close(): Promise<void>;
}

const SHEETS_KEPT = 1000;
// A status byte with only its two fixed bits set.
const ALL_WELL = Buffer.of(0x12);

/** A network printer with no paper: a TCP server that reads ESC/POS and keeps what it would have printed. */
export async function startVirtualPrinter({
  host,
  port = 0,
  columns = 48,
}: VirtualPrinterOptions): Promise<VirtualPrinter> {
  const sheets: Sheet[] = [];
  const listeners = new Set<(sheet: Sheet) => void>();
  const sockets = new Set<Socket>();
  const connections = { open: 0, most: 0 };

  function keep(sheet: Sheet): void {
    if (sheets.push(sheet) > SHEETS_KEPT) sheets.shift();
    for (const listener of listeners) listener(sheet);
  }

  const server = createServer({ noDelay: true }, (socket) => {
    const head = new PrintHead(columns, {
      onCut: keep,
      onStatusRequest: () => void socket.write(ALL_WELL),
    });
    const forget = (): void => {
      sockets.delete(socket);
      connections.open = sockets.size;
    };
    connections.open = sockets.add(socket).size;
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
