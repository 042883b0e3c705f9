import { expect, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';

test("a page has its title and preview tags in any letter case, and the owner's text stays text in them", async () => {
  const { hub } = await openRestaurant({ biz_name: `Café "$&" </title><script>x</script>` });

  for (const path of ['/comingsoon', '/ComingSoon/', '/V/CAFE-title-script-x-script/COMINGSOON']) {
    const html = await (await fetch(hub.url + path)).text();
    const name = 'Café &#34;$&#38;&#34; &#60;/title&#62;&#60;script&#62;x&#60;/script&#62;';
    expect(html).toContain(`<title>Coming Soon · ${name}</title>`);
    expect(html).toContain(`<meta property="og:title" content="Coming Soon · ${name}" />`);
    expect(html).toContain(`<meta property="og:image" content="${hub.url}/icon-512.png" />`);
    expect(html).not.toContain('<script>x');
  }
});

test('an address that names no venue, or no page of one, is not found', async () => {
  const { hub } = await openRestaurant();

  for (const path of ['/v/elsewhere/ComingSoon', '/v/test-kitchen/nothing', '/v/%00/ComingSoon'])
    expect([path, (await fetch(hub.url + path)).status]).toEqual([path, 404]);
  expect((await new Client(hub.url).try('GET', '/venues/elsewhere')).status).toBe(404);
});

test("a venue names its menu's address only while the QR menu is on", async () => {
  const { hub, owner } = await openRestaurant();
  const menuPath = async () => (await new Client(hub.url).get('/venues/test-kitchen')).menuPath;
  expect(await menuPath()).toBeNull();

  await owner.post('/settings/store-setting', { isQRMenuEnabled: true });

  expect(await menuPath()).toBe(`/m/${(await owner.get('/settings/store-setting')).uniqueQRCode}`);
});
