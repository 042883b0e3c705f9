// Retakes the product page's pictures from the demo's sample restaurant: npm run screenshots
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { chromium, type BrowserContext, type Page } from 'playwright';
import { PACKAGE_ROOT } from '#core/package-root.ts';
import { launchOptions } from '../support/chromium.ts';
import { SERVERY, startProgram } from '../support/program.ts';

const FOLDER = join(PACKAGE_ROOT, 'displays/site/product/screenshots');
const VIEWPORT = { width: 1280, height: 800 };
const QUALITY = 72;
const HOUR_MS = 60 * 60 * 1000;

async function save(page: Page, name: string, width: number) {
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  const taken = await loadImage(await page.screenshot({ animations: 'disabled' }));
  const canvas = createCanvas(width, (width * taken.height) / taken.width);
  const pen = Object.assign(canvas.getContext('2d'), { imageSmoothingQuality: 'high' });
  pen.drawImage(taken, 0, 0, canvas.width, canvas.height);
  const webp = await canvas.encode('webp', QUALITY);
  writeFileSync(join(FOLDER, `${name}.webp`), webp);
  console.log(`${name}.webp  ${Math.round(webp.length / 1000)} kB`);
}

async function call({ request }: BrowserContext, path: string, data?: object) {
  const reply = await request.fetch(`/api/v1${path}`, { method: data ? 'POST' : 'GET', data });
  if (!reply.ok()) throw new Error(`${path}: ${await reply.text()}`);
  return reply.json();
}

/** The demo has no bookings of its own. */
async function bookTables(context: BrowserContext) {
  const { storeTables } = await call(context, '/reservations/init');
  const notes = ['Birthday', 'High chair', '', 'By the window', '', 'Nut allergy'];
  const soon = Math.ceil(Date.now() / HOUR_MS + 1) * HOUR_MS;
  for (const [index, note] of notes.entries()) {
    const table = storeTables[index * 2];
    await call(context, '/reservations/add', {
      customer: { fullname: `Sample Guest ${index + 1}`, phoneNumber: `202555015${index}` },
      date: new Date(soon + (index * HOUR_MS) / 4).toISOString(),
      peopleCount: table.seating_capacity,
      tableId: table.id,
      status: 'booked',
      notes: note,
    });
  }
}

async function retake(context: BrowserContext) {
  async function open(path: string, showing: string | RegExp) {
    const page = await context.newPage();
    await page.goto(path);
    await page.getByText(showing).first().waitFor();
    // A first key press clears the notice that sound is off.
    await page.keyboard.press('Space');
    return page;
  }
  await call(context, '/demo/enter', {});
  await call(context, '/demo/pause', { paused: true });
  await bookTables(context);

  const till = await open('/pos/', 'Hot Dog');
  for (const dish of ['Club Sandwich', 'Greek Salad', 'French Fries', 'French Fries'])
    await till.getByText(dish, { exact: true }).first().click();
  await save(till, 'till', 1920);
  const tillId = await till.evaluate(() => JSON.parse(localStorage.getItem('servery.till') ?? ''));
  await save(await open(`/customer/?till=${tillId}`, 'Greek Salad'), 'customer', 1280);
  await save(await open('/kitchen/', 'Takeaway'), 'kitchen', 1920);
  await save(await open('/board/', 'Preparing'), 'board', 1280);
  await save(await open('/dashboard/reports', /Net revenue/i), 'reports', 1920);
  await save(await open('/dashboard/reservation', 'Sample Guest 1'), 'reservations', 1280);
  await save(await open('/dashboard/settings/menu-items', 'Hot Dog'), 'menu', 1280);
  await till.setViewportSize({ width: 390, height: 800 });
  await save(till, 'phone', 585);
}

/** A zone in which it is about one o'clock, so that the clocks say lunch and the bookings fall today. */
function lunchtimeZone() {
  const hoursBehind = new Date().getUTCHours() - 13;
  return `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}`;
}

const flags = ['--host', '127.0.0.1', '--port', '0'];
const demo = await startProgram([SERVERY, 'demo', ...flags], { ...process.env, TZ: lunchtimeZone() });
try {
  const browser = await chromium.launch(launchOptions);
  const settings = { viewport: VIEWPORT, deviceScaleFactor: 1.5, locale: 'en-US' };
  await retake(await browser.newContext({ ...settings, baseURL: demo.url })).finally(() => browser.close());
} finally {
  await demo.stop();
}
