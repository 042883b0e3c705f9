import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import * as z from 'zod';

// Latin, Greek, Cyrillic and Devanagari; Arabic; Chinese and kana. Each comes in slices, loaded when first needed.
const BUNDLED = ['noto-sans', 'noto-sans-arabic', 'noto-sans-sc'];
// For naming the font that a machine lacks.
const SCRIPTS =
  'Armenian Bengali Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Khmer Lao Malayalam Myanmar Oriya Sinhala Tamil Telugu Thaana Thai';
const FONT_NAMES: [RegExp, string][] = [
  ...SCRIPTS.split(' ').map((script): [RegExp, string] => [
    new RegExp(`\\p{Script=${script}}`, 'u'),
    `Noto Sans ${script}`,
  ]),
  [/[\p{Script=Han}\p{Script=Hangul}]/u, 'Noto Sans CJK'],
  [/\p{Extended_Pictographic}/u, 'Noto Emoji'],
];
const UNASSIGNED = '\u0378';

const { resolve } = createRequire(import.meta.url);

const SLICES = BUNDLED.flatMap((font) => {
  const folder = `@fontsource-variable/${font}`;
  const ranges = z
    .record(z.string(), z.string())
    .parse(JSON.parse(readFileSync(resolve(`${folder}/unicode.json`), 'utf8')));
  return Object.entries(ranges).map(([slice, range]) => {
    const family = `${font}-${slice.replace(/[[\]]/g, '')}`;
    const characters = range
      .replaceAll('U+', '')
      .replace(/[\da-f]+/gi, '\\u{$&}')
      .replaceAll(',', '');
    return {
      family,
      file: `${folder}/files/${family}-wght-normal.woff2`,
      holds: new RegExp(`[${characters}]`, 'u'),
    };
  });
});

/** Our families for a text. What they lack, the canvas looks for among the machine's own. */
export function familiesFor(text: string): string {
  const slices = SLICES.filter(({ holds }) => holds.test(text));
  for (const { family, file } of slices) {
    if (!GlobalFonts.has(family)) GlobalFonts.registerFromPath(resolve(file), family);
  }
  return [...slices.map(({ family }) => `"${family}"`), 'sans-serif'].join(',');
}

/** Names the fonts for those characters that come out as the empty box. */
export function missingFonts(text: string, families: string): string[] {
  const context = createCanvas(32, 32).getContext('2d');
  context.font = `20px ${families}`;
  const look = (character: string): Buffer => {
    context.clearRect(0, 0, 32, 32);
    context.fillText(character, 4, 24);
    return Buffer.from(context.getImageData(0, 0, 32, 32).data);
  };
  const box = look(UNASSIGNED);
  const missing = [...new Set(text.match(/[^\p{ASCII}\p{M}\p{Z}\p{Cf}]/gu))].filter((sign) =>
    look(sign).equals(box),
  );
  return missing.map(
    (sign) => FONT_NAMES.find(([script]) => script.test(sign))?.[1] ?? `one that has ${sign}`,
  );
}
