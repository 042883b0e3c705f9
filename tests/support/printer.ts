import { startVirtualPrinter, type VirtualPrinterOptions } from '#lan/printers/virtual/virtual-printer.ts';
import { textOf } from '#shared/paper/sheet.ts';
import type { Client } from './client.ts';

export interface PrinterDetails {
  role: 'kitchen' | 'receipt';
  title?: string;
  paperWidth?: 80 | 57;
  columns?: number;
  fallbackId?: string;
  stationIds?: string[];
  habit?: VirtualPrinterOptions['habit'];
}

/** A printer on loopback, added to the restaurant. Whoever plugs it in must `switchOff` at the end. */
export async function plugInPrinter(owner: Client, details: PrinterDetails) {
  const host = '127.0.0.1';
  const { role, title = `The ${role} printer`, paperWidth = 80, habit } = details;
  const columns = details.columns ?? (paperWidth === 80 ? 48 : 32);
  let device = await startVirtualPrinter({ host, columns, habit });
  const { port } = device;
  const sheets: typeof device.sheets = [];
  device.onSheet((sheet) => sheets.push(sheet));
  const id: string = (await owner.post('/printers/add', { ...details, title, host, port, paperWidth })).id;

  return {
    id,
    port,
    sheets,
    /** The text of every sheet so far. */
    texts: () => sheets.map(textOf),
    connections: () => device.connections,
    mechanics: () => device.mechanics,
    switchOff: () => device.close(),
    async switchOn() {
      device = await startVirtualPrinter({ host, port, columns, habit });
      device.onSheet((sheet) => sheets.push(sheet));
    },
  };
}

export type TestPrinter = Awaited<ReturnType<typeof plugInPrinter>>;
