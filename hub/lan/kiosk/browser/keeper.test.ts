import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PACE } from '../pace.ts';
import { findBrowser } from './find-browser.ts';
import { BrowserKeeper } from './keeper.ts';

function folderWithChromium(script: string) {
  const folder = mkdtempSync(join(tmpdir(), 'servery-keeper-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'chromium'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return folder;
}

async function firstNews(script: string, count: number, pace = {}) {
  const folder = folderWithChromium(script);
  const news: string[] = [];
  const keeper = new BrowserKeeper({
    program: join(folder, 'chromium'),
    profile: join(folder, 'profile'),
    url: 'http://localhost:1',
    pace: { ...PACE, firstRelaunchMs: 10, longestRelaunchMs: 30, ...pace },
    say: (line) => news.push(line),
  });
  await expect.poll(() => news.length).toBeGreaterThanOrEqual(count);
  await keeper.stop();
  return news.slice(0, count);
}

test('a browser that cannot open the display is tried again, ever more slowly, and the cause is named', async () => {
  vi.stubEnv('WAYLAND_DISPLAY', '').stubEnv('DISPLAY', ':7');
  expect(await firstNews(`echo 'Missing X server or $DISPLAY' >&2; exit 1`, 4)).toEqual(
    [0.01, 0.02, 0.03, 0.03].map(
      (s) => `The browser cannot open the display :7. Starting it again in ${s} s.`,
    ),
  );
});

test('a browser that answers nothing, and will not close, is killed', async () => {
  const pace = { pageCheckEveryMs: 10, hungAfterMs: 50, closeWithinMs: 10 };
  expect(await firstNews('sleep 600', 1, pace)).toEqual([expect.stringContaining('stopped answering')]);
});

test.runIf(process.platform === 'linux')('a screen with no Chromium, or no display, says which', () => {
  const folder = folderWithChromium('');
  vi.stubEnv('WAYLAND_DISPLAY', '').stubEnv('DISPLAY', '').stubEnv('PATH', join(folder, 'empty'));
  expect(() => findBrowser()).toThrow('Chromium is not installed');
  expect(() => findBrowser(folder)).toThrow(`There is no program at ${folder}`);
  vi.stubEnv('PATH', folder);
  expect(() => findBrowser()).toThrow('There is no display');
  vi.stubEnv('WAYLAND_DISPLAY', 'wayland-0');
  expect(findBrowser()).toBe(join(folder, 'chromium'));
});
