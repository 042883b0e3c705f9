import { expect, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';

const PRODUCT_TITLE = '<title>Servery: the restaurant system that keeps serving</title>';
const pageAt = async (url: string, cookie = '') => (await fetch(url, { headers: { cookie } })).text();

test("the cloud's front page is the product's until one signs in, and again once that session has ended", async () => {
  const cloud = await startCloud({ publicUrl: () => 'https://servery.example' });
  const owner = await cloud.register();
  const { cookie } = owner;
  const backOffice = await pageAt(`${cloud.url}/login`);

  const page = await pageAt(`${cloud.url}/?from=leaflet`);
  expect(page).toContain(PRODUCT_TITLE);
  expect(page).toContain('<meta property="og:url" content="https://servery.example/" />');
  expect(page).toMatch(/<meta property="og:description" content="Till, kitchen display/);
  expect(backOffice).not.toContain(PRODUCT_TITLE);
  expect(await pageAt(cloud.url, cookie)).toBe(backOffice);

  await owner.post('/auth/signout');
  expect(await pageAt(cloud.url, cookie)).toBe(page);
});

test("a hub's front page is its back office", async () => {
  const { url } = (await openRestaurant()).owner;

  expect(await pageAt(url)).toBe(await pageAt(`${url}/login`));
});

test("anyone may read the operator's contact, and no owner's stands in for it", async () => {
  const named = await startCloud({ installer: { email: 'help@example.com' } });
  expect(await new Client(named.url).get('/contact')).toEqual({ email: 'help@example.com', phone: null });

  const owner = await (await startCloud()).register();
  for (const asker of [owner, new Client(owner.url)])
    expect(await asker.get('/contact')).toEqual({ email: null, phone: null });
});
