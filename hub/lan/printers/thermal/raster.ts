import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { answerJobs } from '#core/side-process.ts';
import { CHARACTER } from '#shared/paper/sheet.ts';
import type { Paragraph } from './typeset.ts';
import { wrap } from './wrap.ts';

// Room for the marks that many scripts put above and below their letters.
const LEADING = 1.5;
const FONT_DOTS = { plain: 24, tall: 34, large: 44 };
const PRINT_RASTER = [0x1d, 0x76, 0x30, 0];

// The canvas looks for a missing character only in the families it is given.
const SANS = /^(Noto Sans|DejaVu Sans$|Droid Sans|Arial|Segoe UI|Nirmala|Microsoft YaHei|PingFang|Kohinoor)/;
const FAMILIES = GlobalFonts.families
  .map(({ family }) => family)
  .filter((family) => SANS.test(family))
  .sort((a, b) => Number(b === 'Noto Sans') - Number(a === 'Noto Sans'))
  .map((family) => `"${family}"`)
  .concat('sans-serif')
  .join(',');

/** `GS v 0`, with the bits packed here: escpos's own images take most of a second. */
function rasterCommand(context: SKRSContext2D, width: number, height: number): Buffer {
  const { data } = context.getImageData(0, 0, width, height);
  const dots = Buffer.alloc((width / 8) * height);
  for (let dot = 0; dot < width * height; dot++) {
    const isInked = (data[dot * 4 + 3] ?? 0) >= 128;
    if (isInked) dots[dot >> 3] = (dots[dot >> 3] ?? 0) | (0x80 >> (dot & 7));
  }
  return Buffer.concat([Buffer.of(...PRINT_RASTER, width / 8, 0, height, 0), dots]);
}

/** Draws a paragraph that no code page holds, one band to a line, in the machine's fonts. */
function rasterBands(paragraph: Paragraph): Buffer[] {
  const { lead, text, figure, columns, before, after, align, bold } = paragraph;
  const cell = CHARACTER.width * paragraph.width;
  const fontDots = FONT_DOTS[paragraph.width > 1 ? 'large' : paragraph.height > 1 ? 'tall' : 'plain'];
  const width = Math.floor((columns * cell) / 8) * 8;
  const height = Math.round(fontDots * LEADING);
  const [left, right] = [before * cell, width - after * cell];
  const baseline = Math.round(height * 0.72);

  const context = createCanvas(width, height).getContext('2d');
  context.font = `${bold ? 'bold ' : ''}${fontDots}px ${FAMILIES}`;
  const widthOf = (line: string): number => context.measureText(line).width;

  return wrap(text, (line) => widthOf(line) <= right - left).map((line, place) => {
    context.clearRect(0, 0, width, height);
    const spare = right - left - widthOf(line);
    context.fillText(line, left + { left: 0, center: spare / 2, right: spare }[align], baseline);
    // Each cell is drawn by itself: in one string, an Arabic name swaps places with its price.
    if (place === 0 && lead) context.fillText(lead, 0, baseline, left - cell / 2);
    if (place === 0 && figure) context.fillText(figure, width - widthOf(figure), baseline);
    return rasterCommand(context, width, height);
  });
}

answerJobs(rasterBands);
