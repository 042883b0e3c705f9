import { expect, onTestFinished, test } from 'vitest';
import { expectAccessible } from '../browser/accessibility.ts';
import { hasNamespaces } from '../support/namespaces.ts';
import { openKioskLan } from './kiosk-lan.ts';

test.skipIf(!hasNamespaces)(
  'a kitchen screen finds its hub, follows it to a new address, and takes neither the hub next door nor an impostor',
  { timeout: 180_000 },
  async () => {
    const lan = openKioskLan(onTestFinished);
    const screen = lan.addScreen(null);
    const [ours, , first, browser] = await Promise.all([
      lan.addHub('Rye and Leek', '10.7.0.2'),
      lan.addHub('Next Door', '10.7.0.3'),
      screen.startAgent(),
      screen.launchBrowser(),
    ]);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);

    // The network comes up after the screen, and has two hubs on it.
    await page.goto(first.url);
    await page.getByRole('heading', { name: 'Looking for the hub' }).waitFor();
    await expect
      .poll(() =>
        Promise.all(
          ['10.7.0.2', '10.7.0.3'].map((at) =>
            ours.host
              .fetch(`http://${at}:4400/api/v1/hub`)
              .then(async (answer) => (await answer.json()).localName),
          ),
        ),
      )
      .toEqual([expect.any(String), expect.any(String)]);
    screen.host.setAddress('10.7.0.20');
    await page.getByRole('heading', { name: 'Which hub is yours?' }).waitFor();
    expect(await page.getByRole('button').allTextContents()).toEqual([
      'Next Door10.7.0.3',
      'Rye and Leek10.7.0.2',
    ]);
    await expectAccessible(page);
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await ours.pair(page);
    await ours.sendTo(page, 'Leek Soup');

    // The hub moves, with an impostor answering for it. The page is not so much as reloaded.
    const impostor = await lan.addImpostor(ours.owner, '10.7.0.66');
    let loads = 0;
    page.on('load', () => loads++);
    ours.host.setAddress('10.7.0.9');
    await ours.sendTo(page, 'Rye Bread');
    expect(loads).toBe(0);

    // After a power cut the screen is up first, with only the other two to be found.
    await first.stop('SIGKILL');
    ours.host.linkDown();
    const calls = () => impostor.output().split('called').length;
    const callsBefore = calls();
    const second = await screen.startAgent();
    await page.goto(second.url);
    await expect.poll(calls).toBeGreaterThanOrEqual(callsBefore + 3);
    expect(await screen.status(second.url)).toMatchObject({ state: 'looking', pairedWith: 'Rye and Leek' });
    await page.getByRole('heading', { name: 'Looking for the hub' }).waitFor();

    ours.host.setAddress('10.7.0.10');
    ours.host.linkUp();
    await ours.sendTo(page, 'Plum Tart');
    expect((first.output() + second.output()).match(/Found the hub .*/g)).toEqual(
      [2, 9, 10].map((last) => `Found the hub "Rye and Leek" at 10.7.0.${last}.`),
    );
    expect(impostor.output()).not.toContain('received');
    expect(await second.stop()).toBe(0);
  },
);
