import type { Alignment } from '#shared/paper/sheet.ts';
import type { Block, Emphasis, RowBlock, Slip } from '#shared/paper/slip.ts';
import { wrap } from './wrap.ts';

/** A block placed on the printer's grid of characters. */
export interface Paragraph {
  lead: string;
  text: string;
  figure: string;
  /** In characters of this paragraph's size: the whole line, and what is kept free on each side of the text. */
  columns: number;
  before: number;
  after: number;
  align: Alignment;
  bold: boolean;
  invert: boolean;
  /** In multiples of a plain character. */
  width: number;
  height: number;
}

type Logo = Extract<Block, { kind: 'logo' }>;

const TOKEN_SCALE = 4;

/** A control byte in a name or note would be a command: `ESC p` opens the cash drawer. */
function harmless(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
}

function scaleOf({ size }: Emphasis): [width: number, height: number] {
  return [size === 'large' ? 2 : 1, size ? 2 : 1];
}

export function typeset(slip: Slip, paperColumns: number): (Paragraph | Logo)[] {
  // Quantities and prices each share one column, as wide as their widest.
  const dishes = slip.filter((block): block is RowBlock => block.kind === 'row' && block.lead !== undefined);
  const leadWidth = Math.max(0, ...dishes.map(({ lead = '' }) => lead.length));
  const priceWidth = Math.max(0, ...dishes.map(({ figure = '' }) => figure.length));
  const gapped = (cell: number): number => (cell > 0 ? cell + 1 : 0);

  function paragraph(text: string, [width, height]: [number, number], rest: Partial<Paragraph>): Paragraph {
    const bare = {
      lead: '',
      figure: '',
      before: 0,
      after: 0,
      align: 'left',
      bold: false,
      invert: false,
    } as const;
    return {
      ...bare,
      text: harmless(text),
      columns: Math.floor(paperColumns / width),
      width,
      height,
      ...rest,
    };
  }

  function place(block: Block): Paragraph | Logo {
    switch (block.kind) {
      case 'logo':
        return block;
      case 'rule':
        return paragraph('-'.repeat(paperColumns), [1, 1], {});
      case 'banner':
        return paragraph(block.text, [1, 2], { align: 'center', bold: true, invert: true });
      case 'token':
        return paragraph(block.text, [TOKEN_SCALE, TOKEN_SCALE], { align: 'center', bold: true });
      case 'text':
        return paragraph(block.text, scaleOf(block), { align: block.align, bold: block.bold ?? false });
      case 'row': {
        const { lead, figure = '', bold = false } = block;
        const cells =
          lead === undefined
            ? { after: gapped(figure.length) }
            : { lead: lead.padStart(leadWidth), before: gapped(leadWidth), after: gapped(priceWidth) };
        return paragraph(block.text, scaleOf(block), { ...cells, figure: harmless(figure), bold });
      }
    }
  }

  return slip.map(place);
}

/** The paragraph as lines of characters, for when the printer has them all. */
export function linesOf({ lead, text, figure, columns, before, after, invert }: Paragraph): string[] {
  return wrap(text, (line) => line.length <= columns - before - after).map((line, place) => {
    if (invert) return line.padStart((columns + line.length) >> 1).padEnd(columns);
    if (place > 0) return ' '.repeat(before) + line;
    const start = lead.padEnd(before) + line;
    return figure ? start + figure.padStart(columns - start.length) : start;
  });
}
