import { expect, type Page } from 'playwright/test';

/** Alters each order on its way from the hub, for what a test cannot wait for: an old ticket, another day. */
export async function alterOrders(page: Page, alter: (order) => object) {
  await page.routeWebSocket(/\/live/, (screen) => {
    screen.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text));
      for (const order of message.orders ?? (message.order ? [message.order] : []))
        Object.assign(order, alter(order));
      screen.send(JSON.stringify(message));
    });
  });
}

/** Counts the notes that the page plays, and lets it play only after a tap, as a TV's browser does. */
export async function listenForNotes(page: Page) {
  await page.addInitScript(() => {
    let tapped = false;
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
      get state() {
        return tapped ? 'running' : 'suspended';
      }
      async resume() {
        tapped = true;
        await super.resume();
        this.dispatchEvent(new Event('statechange'));
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      start(when) {
        window.notes++;
        super.start(when);
      }
    };
  });
  return () => page.evaluate(() => window.notes);
}

/** The hub gets each of these calls, and the page never hears back. */
export function loseReplies(page: Page, address: string) {
  return page.route(address, async (route) => {
    const request = route.request();
    // Node cannot resolve the name that the browser knows the hub by.
    const url = request.url().replace('hub.test', '127.0.0.1');
    await route.fetch({ url, headers: { ...(await request.allHeaders()), origin: new URL(url).origin } });
    await route.abort();
  });
}

/** Stops an installed clock where it stands. A busy machine may have run past the moment asked for, and is asked again. */
export function stopClock(page: Page) {
  return expect(async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 250)).toPass();
}
