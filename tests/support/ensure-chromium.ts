// Run before the browser tests: downloads Playwright's Chromium on a machine that has none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import { launchOptions } from './chromium.ts';

if (!launchOptions.executablePath && !existsSync(chromium.executablePath())) {
  console.log("The browser tests need Chromium. Downloading Playwright's.");
  if (spawnSync('playwright install chromium', { shell: true, stdio: 'inherit' }).status !== 0) {
    console.error(
      'Chromium could not be downloaded. Put one on the PATH (apt install chromium) and try again.',
    );
    process.exit(1);
  }
}
