import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function installedChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  // The shell is the same engine without a window's toolbars, which are slow to build for every page.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The machine's own Chromium where it has one, else Playwright's. It finds `hub.test` on loopback, and nothing else. */
export const launchOptions = {
  executablePath: installedChromium(),
  args: [
    '--host-resolver-rules=MAP hub.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    '--no-proxy-server',
  ],
};
