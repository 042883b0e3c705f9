import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { SideProcess } from '#core/side-process.ts';
import type { Slip } from '#shared/paper/slip.ts';
import { codePageFor } from '../code-pages.ts';
import { Printer } from './escpos.ts';
import type { Drawing, Drawn } from './raster.ts';
import { linesOf, typeset } from './typeset.ts';

export interface Encoded {
  bytes: Buffer;
  /** What could not be drawn, in words for the owner. The rest prints all the same. */
  warning: string | undefined;
}

const SIDES = { left: 'lt', center: 'ct', right: 'rt' } as const;
// The cutter sits this far past the print head.
const FEED_TO_CUTTER = 4;
const BAD_LOGO = 'The logo could not be drawn, so receipts print without it. Upload it again.';

const raster = new SideProcess<Drawing, Drawn>(
  'lan/printers/thermal/raster.ts',
  z.object({ bands: z.array(z.instanceof(Buffer)), missingFonts: z.array(z.string()) }),
);

// The same logo and dishes come round all day, and starting the side process takes far longer than printing.
const drawn = new LRUCache<string, Drawn>({
  maxSize: 2_000_000,
  sizeCalculation: ({ bands }) => bands.reduce((size, band) => size + band.length, 1),
});

async function draw(key: string, drawing: () => Promise<Drawing>): Promise<Drawn> {
  const picture = drawn.get(key) ?? (await raster.run(await drawing()));
  if (picture.missingFonts.length === 0) drawn.set(key, picture);
  return picture;
}

// escpos's `style` also sends an italics command, which many printers lack and print as a digit.
const boldCommand = (on: boolean): Buffer => Buffer.of(0x1b, 0x45, Number(on));

/** A slip as ESC/POS, cut at the end. Text goes as text wherever the printer has the characters. */
export async function encodeSlip(
  slip: Slip,
  columns: number,
  readPhoto: (address: string) => Promise<Buffer>,
): Promise<Encoded> {
  const written: Buffer[] = [];
  const printer = new Printer({ write: (bytes) => written.push(bytes) }).hardware('init');
  const missing = new Set<string>();
  let warning: string | undefined;

  for (const piece of typeset(slip, columns)) {
    if ('address' in piece) {
      const drawing = async (): Promise<Drawing> => ({ logo: await readPhoto(piece.address), columns });
      const logo = await draw(`${columns} ${piece.address}`, drawing).catch(() => null);
      if (logo) printer.align('ct').raw(Buffer.concat(logo.bands));
      else warning = BAD_LOGO;
      continue;
    }
    const page = codePageFor(piece.text + piece.figure);
    printer.align(SIDES[piece.align]);
    if (page) {
      printer
        .setCharacterCodeTable(page.table)
        .size(piece.width - 1, piece.height - 1)
        .setReverseColors(piece.invert)
        .raw(boldCommand(piece.bold));
      for (const line of linesOf(piece)) printer.text(line, page.encoding);
    } else {
      const picture = await draw(JSON.stringify(piece), () => Promise.resolve({ paragraph: piece }));
      printer.raw(Buffer.concat(picture.bands));
      for (const font of picture.missingFonts) missing.add(font);
    }
  }

  printer.size(0, 0).cut(true, FEED_TO_CUTTER).flush();
  if (missing.size > 0)
    warning = `Some characters printed as boxes. The hub's computer lacks a font: ${[...missing].slice(0, 3).join(', ')}.`;
  return { bytes: Buffer.concat(written), warning };
}
