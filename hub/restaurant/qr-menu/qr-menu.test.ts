import { expect, test } from 'vitest';
import { Client, type Json } from '#tests/support/client.ts';
import { openLinkedCafe } from '#tests/support/linked.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';

const STORE = '/settings/store-setting';

async function switchOn(owner: Client): Promise<string> {
  await owner.post(STORE, { isQRMenuEnabled: true });
  return (await owner.get(STORE)).uniqueQRCode;
}

async function openMenu() {
  const { hub, owner } = await openRestaurant();
  const categoryId = (await owner.post('/settings/categories/add', { title: 'Soups' })).id;
  const choices = { variants: { Bowl: 8, Bucket: 30 }, addons: { Bread: 1.5 } };
  const soup = await owner.addItem({ title: 'Leek Soup', price: 6.5, categoryId, ...choices });
  return { hub, owner, categoryId, soup, code: await switchOn(owner), guest: new Client(hub.url) };
}

test('a guest gets the menu and nothing else: no cost price, and nothing that was deleted', async () => {
  const { owner, guest, code, categoryId, soup } = await openMenu();
  const { id, options } = soup;
  await owner.post(STORE, { address: '1 Sample Street', taxNumber: 'TAX-1' });
  await owner.post(`/menu-items/update/${id}`, { title: 'Leek Soup', price: 6.5, netPrice: 1.23 });
  await owner.delete(`/menu-items/variants/${id}/delete/${options.Bucket}`);
  await owner.delete(`/menu-items/delete/${(await owner.addItem({ title: 'Gone', price: 1 })).id}`);

  expect(await guest.get(`/qrmenu/${code}`)).toEqual({
    storeSettings: {
      ...{ store_name: 'Test Kitchen', address: '1 Sample Street', phone: null, email: null },
      ...{ currency: 'USD', image: null, is_qr_menu_enabled: true },
    },
    categories: [{ id: categoryId, title: 'Soups' }],
    menuItems: [
      {
        ...{ id, title: 'Leek Soup', price: 6.5, image: null },
        ...{ category_id: categoryId, category_title: 'Soups' },
        ...{ addon_groups: [], allergens: [], open_price: false, sold_out: false },
        variants: [{ id: options.Bowl, item_id: id, title: 'Bowl', price: 8 }],
        addons: [{ id: options.Bread, item_id: id, title: 'Bread', price: 1.5 }],
      },
    ],
  });
});

test('a menu that is switched off gives nothing of itself, in the reply or in the preview', async () => {
  const { hub, owner, guest, code } = await openMenu();
  const page = async () => (await fetch(`${hub.url}/M/${code}/`)).text();
  expect((await guest.get(`/qrmenu/${code}`)).menuItems).toHaveLength(1);
  expect(await page()).toContain('<meta property="og:title" content="Menu · Test Kitchen" />');

  await owner.post(STORE, { isQRMenuEnabled: false });

  const { storeSettings, ...rest } = await guest.get(`/qrmenu/${code}`);
  expect([storeSettings.is_qr_menu_enabled, rest]).toEqual([false, { categories: [], menuItems: [] }]);
  expect(await page()).toContain('<title>Menu Not Available!</title>');
  expect(await page()).not.toMatch(/Soup|Test Kitchen/);
});

test('a code that is missing, mistyped or in the wrong case is a broken link', async () => {
  const { hub, guest, code } = await openMenu();
  const recased = code === code.toUpperCase() ? code.toLowerCase() : code.toUpperCase();

  for (const path of ['/m', '/m/', '/m/%00', `/m/${recased}`, `/m/${code}/more`]) {
    const response = await fetch(hub.url + path);
    expect([path, response.status]).toEqual([path, 404]);
    expect(await response.text()).toContain('<title>Broken Link!</title>');
  }
  for (const wrong of [recased, '%00']) expect((await guest.try('GET', `/qrmenu/${wrong}`)).status).toBe(404);
});

test('a menu is sent compressed, and again only when a guest would see a difference', async () => {
  const { hub, owner, code, soup } = await openMenu();
  const ask = (headers = {}) => fetch(`${hub.url}/api/v1/qrmenu/${code}`, { headers });
  const first = await ask();
  expect(first.headers.get('content-encoding')).toBe('gzip');
  const plain = await ask({ 'accept-encoding': 'gzip;q=0' });
  expect([plain.headers.get('content-encoding'), await plain.text()]).toEqual([null, await first.text()]);
  const held = { 'if-none-match': first.headers.get('etag') };

  await owner.send([{ id: soup.id, variant_id: soup.options.Bowl }]);
  await owner.post(`/menu-items/update/${soup.id}`, { title: 'Leek Soup', price: 6.5, netPrice: 2 });
  expect((await ask(held)).status).toBe(304);

  await owner.post(`/menu-items/update/${soup.id}`, { title: 'Leek Soup', price: 7 });
  expect(await (await ask(held)).json()).toMatchObject({ menuItems: [{ price: 7 }] });
});

test("a linked hub's code opens its menu in the cloud, and an edit at either end reaches both", async () => {
  const { hub, cloud, atHub, inCloud, inStep } = await openLinkedCafe();
  const code = await switchOn(atHub);
  const { id } = await atHub.addItem({ title: 'Special', price: 9 });
  const prices = async () => {
    await inStep();
    const menus = await Promise.all([hub, cloud].map(({ url }) => new Client(url).get(`/qrmenu/${code}`)));
    return menus.map(({ menuItems }) => menuItems.find((item: Json) => item.id === id)?.price);
  };
  expect(await prices()).toEqual([9, 9]);
  const { origin } = await atHub.get('/settings/public-address');
  expect(await (await fetch(`${origin}/m/${code}`)).text()).toContain('<title>Menu · Test Kitchen</title>');

  await inCloud.post(`/menu-items/update/${id}`, { title: 'Special', price: 11 });
  expect(await prices()).toEqual([11, 11]);

  await atHub.post(STORE, { isQRMenuEnabled: false });
  expect(await prices()).toEqual([undefined, undefined]);
});
