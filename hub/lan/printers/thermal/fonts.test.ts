import { GlobalFonts } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { familiesFor } from './fonts.ts';

test.for(['प', 'ش', '鸡', '雞', 'ラ', 'Б', 'Σ', 'ở', '₹'])('%s comes with a font of our own', (character) => {
  const family = /^"(noto-sans-.+?)"/.exec(familiesFor(character))?.[1] ?? 'none';
  expect(GlobalFonts.has(family)).toBe(true);
});
