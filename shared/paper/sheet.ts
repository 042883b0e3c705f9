import * as z from 'zod';

/** A character of a thermal printer's usual font, in dots. */
export const CHARACTER = { width: 12, height: 24 } as const;

export const ALIGNMENTS = ['left', 'center', 'right'] as const;

const span = z.object({
  text: z.string(),
  bold: z.boolean(),
  /** White on black. */
  invert: z.boolean(),
  /** In multiples of a plain character. */
  width: z.number(),
  height: z.number(),
});

const textLine = z.object({ kind: z.literal('text'), align: z.enum(ALIGNMENTS), spans: z.array(span) });

const pictureLine = z.object({
  kind: z.literal('picture'),
  align: z.enum(ALIGNMENTS),
  /** In dots. */
  width: z.number(),
  height: z.number(),
  /** Base64. Row after row, the leftmost dot in a byte's highest bit; 1 is black. */
  dots: z.string(),
});

/** What came out of a thermal printer between two cuts. */
export const sheet = z.object({
  columns: z.number(),
  lines: z.array(z.discriminatedUnion('kind', [textLine, pictureLine])),
});

export type Alignment = (typeof ALIGNMENTS)[number];
export type Span = z.output<typeof span>;
export type PictureLine = z.output<typeof pictureLine>;
export type Sheet = z.output<typeof sheet>;
export type SheetLine = Sheet['lines'][number];

export function textOf({ lines }: Sheet): string {
  return lines
    .map((line) => (line.kind === 'text' ? line.spans.map(({ text }) => text).join('') : '[picture]'))
    .join('\n')
    .trimEnd();
}
