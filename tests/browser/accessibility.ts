import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { AxeBuilder } from '@axe-core/playwright';
import type * as Axe from 'axe-core';
import { expect, type Page } from 'playwright/test';

declare const axe: typeof Axe;

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_AA: Axe.RunOptions = {
  runOnly: { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] },
  // Every rule still runs on every element; only the passes go undescribed.
  resultTypes: ['violations'],
};

async function violationsOn(page: Page) {
  // The builder reaches into frames, at the price of loading axe twice and opening a page on every call.
  if (page.frames().length > 1) return (await new AxeBuilder({ page }).options(WCAG_AA).analyze()).violations;
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SOURCE);
  return page.evaluate(async (options) => (await axe.run(options)).violations, WCAG_AA);
}

/** A colour caught halfway through a fade, such as a toast's as it leaves, is not the colour anyone reads. */
async function violationsAtRest(page: Page): Promise<Axe.Result[]> {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((each) => each.playState !== 'running' || each.effect?.getTiming().iterations === Infinity),
  );
  const fades = await page.evaluateHandle(() => {
    const begun: Event[] = [];
    addEventListener('animationstart', (event) => begun.push(event));
    return begun;
  });
  const violations = await violationsOn(page);
  const isInDoubt = violations.length > 0 && (await fades.evaluate(({ length }) => length > 0));
  return isInDoubt ? violationsAtRest(page) : violations;
}

export async function expectAccessible(page: Page) {
  const violations = await violationsAtRest(page);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' | ')}`)).toEqual(
    [],
  );
}
