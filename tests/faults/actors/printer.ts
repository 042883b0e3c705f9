import { startVirtualPrinter, type VirtualPrinter } from '#lan/printers/virtual/virtual-printer.ts';
import { textOf } from '#shared/paper/sheet.ts';
import type { Owner } from '#tests/support/owner.ts';
import { type Proxy, startProxy } from '../proxy.ts';

const host = '127.0.0.1';

export interface Printer extends Pick<VirtualPrinter, 'onSheet' | 'close'> {
  name: string;
  line: Proxy;
  /** The text of every sheet so far. */
  paper: string[];
  /** The number of the guest on its last sheet. */
  lastGuest: () => number;
}

/** A kitchen printer at the end of a line of its own. */
export async function plugIn(owner: Owner, answersStatus: boolean): Promise<Printer> {
  const name = answersStatus ? 'Printer with status' : 'Printer without status';
  const device = await startVirtualPrinter({ host, habit: answersStatus ? 'answers' : 'hangsUp' });
  const line = await startProxy(device.port);
  const paper: string[] = [];
  device.onSheet((sheet) => paper.push(textOf(sheet)));
  await owner.post('/printers/add', { title: name, role: 'kitchen', host, port: line.port, paperWidth: 80 });
  return {
    name,
    line,
    paper,
    lastGuest: () => Number(/Guest (\d+)/.exec(paper.at(-1) ?? '')?.[1] ?? 0),
    onSheet: (listener) => device.onSheet(listener),
    async close() {
      await line.close();
      await device.close();
    },
  };
}
