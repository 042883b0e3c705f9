import { createCanvas, loadImage } from '@napi-rs/canvas';
import { answerJobs } from '#core/side-process.ts';
import { CHARACTER } from '#shared/paper/sheet.ts';
import { dither, rasterCommand } from './dots.ts';
import { familiesFor, missingFonts } from './fonts.ts';
import type { Paragraph } from './typeset.ts';
import { wrap } from './wrap.ts';

export type Drawing = { paragraph: Paragraph } | { logo: Buffer; columns: number };

export interface Drawn {
  bands: Buffer[];
  missingFonts: string[];
}

// Room for the marks that many scripts put above and below their letters.
const LEADING = 1.5;
const FONT_DOTS = { plain: 24, tall: 34, large: 44 };
// Thin strokes break up at 203 dots to the inch.
const WEIGHTS = { plain: 450, bold: 700 };
const LOGO = { shareOfWidth: 2 / 3, height: 176, gapBelow: 12 };

/** Draws a paragraph that no code page holds, one band to a line. */
function drawParagraph(paragraph: Paragraph): Drawn {
  const { lead, text, figure, columns, before, after, align, bold } = paragraph;
  const cell = CHARACTER.width * paragraph.width;
  const fontDots = FONT_DOTS[paragraph.width > 1 ? 'large' : paragraph.height > 1 ? 'tall' : 'plain'];
  const width = Math.floor((columns * cell) / 8) * 8;
  const height = Math.round(fontDots * LEADING);
  const baseline = Math.round(height * 0.72);

  const context = createCanvas(width, height).getContext('2d');
  const families = familiesFor(lead + text + figure);
  context.font = `${bold ? 'bold ' : ''}${fontDots}px ${families}`;
  context.fontVariationSettings = `'wght' ${WEIGHTS[bold ? 'bold' : 'plain']}`;
  const widthOf = (line: string): number => context.measureText(line).width;
  const [left, right] = [before * cell, width - Math.max(after * cell, figure ? widthOf(figure) + cell : 0)];

  const bands = wrap(text, (line) => widthOf(line) <= right - left).map((line, place) => {
    context.clearRect(0, 0, width, height);
    const spare = right - left - widthOf(line);
    context.fillText(line, left + { left: 0, center: spare / 2, right: spare }[align], baseline);
    // Each cell is drawn by itself: in one string, an Arabic name swaps places with its price.
    if (place === 0 && lead.trim()) context.fillText(lead, 0, baseline, left - cell / 2);
    if (place === 0 && figure) context.fillText(figure, width - widthOf(figure), baseline);
    const { data } = context.getImageData(0, 0, width, height);
    return rasterCommand(width, height, (dot) => (data[dot * 4 + 3] ?? 0) >= 128);
  });
  return { bands, missingFonts: missingFonts(text + figure, families) };
}

async function drawLogo(file: Buffer, columns: number): Promise<Drawn> {
  const image = await loadImage(file);
  const widest = columns * CHARACTER.width * LOGO.shareOfWidth;
  const scale = Math.min(widest / image.width, LOGO.height / image.height);
  const width = Math.ceil((image.width * scale) / 8) * 8;
  const height = Math.ceil(image.height * scale) + LOGO.gapBelow;

  const context = createCanvas(width, height).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (width - image.width * scale) / 2, 0, image.width * scale, image.height * scale);
  const { data } = context.getImageData(0, 0, width, height);
  const lightness = Float32Array.from({ length: width * height }, (_, dot) => {
    const [red = 0, green = 0, blue = 0] = data.subarray(dot * 4, dot * 4 + 3);
    return 0.299 * red + 0.587 * green + 0.114 * blue;
  });
  return { bands: [rasterCommand(width, height, dither(lightness, width))], missingFonts: [] };
}

answerJobs((drawing: Drawing) =>
  'logo' in drawing ? drawLogo(drawing.logo, drawing.columns) : drawParagraph(drawing.paragraph),
);
