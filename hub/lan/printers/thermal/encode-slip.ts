import * as z from 'zod';
import { SideProcess } from '#core/side-process.ts';
import type { Slip } from '#shared/paper/slip.ts';
import { codePageFor } from '../code-pages.ts';
import { Printer } from './escpos.ts';
import { linesOf, typeset, type Paragraph } from './typeset.ts';

const SIDES = { left: 'lt', center: 'ct', right: 'rt' } as const;
// The cutter sits this far past the print head.
const FEED_TO_CUTTER = 4;

const raster = new SideProcess<Paragraph, Buffer[]>(
  'lan/printers/thermal/raster.ts',
  z.array(z.instanceof(Buffer)),
);

// escpos's `style` also sends an italics command, which many printers lack and print as a digit.
const boldCommand = (on: boolean): Buffer => Buffer.of(0x1b, 0x45, Number(on));

/** A slip as ESC/POS, cut at the end. Text goes as text wherever the printer has the characters. */
export async function encodeSlip(slip: Slip, columns: number): Promise<Buffer> {
  const written: Buffer[] = [];
  const printer = new Printer({ write: (bytes) => written.push(bytes) }).hardware('init');

  for (const paragraph of typeset(slip, columns)) {
    const page = codePageFor(paragraph.text + paragraph.figure);
    printer.align(SIDES[paragraph.align]);
    if (page) {
      printer
        .setCharacterCodeTable(page.table)
        .size(paragraph.width - 1, paragraph.height - 1)
        .setReverseColors(paragraph.invert)
        .raw(boldCommand(paragraph.bold));
      for (const line of linesOf(paragraph)) printer.text(line, page.encoding);
    } else {
      for (const band of await raster.run(paragraph)) printer.raw(band);
    }
  }

  printer.size(0, 0).cut(true, FEED_TO_CUTTER).flush();
  return Buffer.concat(written);
}
