import { columnsOf, type Printer } from '#shared/api/printers.ts';
import { banner, centred, flushLeft, ruled, type Slip } from './slip.ts';
import { texts } from './texts.ts';

/** Shows at a glance whether the printer's width and character table are what the hub takes them for. */
export function testSlip(printer: Pick<Printer, 'title' | 'paperWidth' | 'columns'>): Slip {
  const columns = columnsOf(printer);
  return ruled(
    [
      ...banner(texts.testPage),
      ...centred(printer.title, { size: 'tall', bold: true }),
      ...centred(texts.testWidth(printer.paperWidth, columns)),
    ],
    [...flushLeft(texts.testRuler), ...flushLeft(''.padEnd(columns, '1234567890'))],
    flushLeft(texts.testAccents),
  );
}
