import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { Client, type Json } from '#tests/support/client.ts';
import { openLinkedCafe } from '#tests/support/linked.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';

const ROOT = '/settings/website';
const GO_LIVE = { sales: 'keep', removeSample: true };

async function upload(owner: Client, path: string, colour: string, width = 8): Promise<string> {
  const canvas = createCanvas(width, width / 2);
  Object.assign(canvas.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, width, width);
  const form = new FormData();
  form.set('image', new Blob([Uint8Array.from(await canvas.encode('jpeg'))]), 'photo.jpg');
  return (await owner.post(`${ROOT}${path}/upload-picture`, form)).imageURL;
}

const landingAt = async (url: string) => (await new Client(url).get('/venues/test-kitchen/landing')).page;
const htmlAt = async (url: string, page = '') => (await fetch(`${url}/v/test-kitchen${page}`)).text();
const statusOf = async (url: string) => (await fetch(url)).status;
const widthOf = async (url: string) => (await loadImage(await (await fetch(url)).arrayBuffer())).width;
const titlesOf = (cards: Json[]) => cards.map(({ title }) => title);

test('guests see nothing of a landing page until it is published, nor once it is taken down', async () => {
  const { hub, owner } = await openRestaurant();
  await owner.post(ROOT, { headline: 'Secret <b>', tagline: 'Soup & "more"' });
  const image = await upload(owner, '', 'red');
  expect(await landingAt(hub.url)).toBeNull();
  expect(await htmlAt(hub.url)).toContain('<title>Coming Soon · Test Kitchen</title>');
  expect(await htmlAt(hub.url)).not.toMatch(/Secret|Soup|photos/);

  await owner.post(ROOT, { isPublished: true });
  expect(await landingAt(hub.url)).toEqual({
    ...{ headline: 'Secret <b>', tagline: 'Soup & "more"', image },
    ...{ linksToClasses: false, areas: [], testimonials: [] },
  });
  const html = await htmlAt(hub.url);
  expect(html).toContain('<title>Test Kitchen · Secret &#60;b&#62;</title>');
  expect(html).toContain('<meta property="og:description" content="Soup &#38; &#34;more&#34;" />');
  expect(html).toContain(`<meta property="og:image" content="${hub.url}${image}" />`);

  await owner.post(ROOT, { isPublished: false });
  expect(await landingAt(hub.url)).toBeNull();
});

test('areas and testimonials are added, changed, ordered and deleted, and bad ones are refused by name', async () => {
  const { hub, owner } = await openRestaurant();
  await owner.post(ROOT, { isPublished: true });
  const add = async (title: string) =>
    (await owner.post(`${ROOT}/areas/add`, { title, category: 'Outside' })).id;
  const [roof, yard, bar] = [await add('Roof'), await add('Yard'), await add('Bar')];
  const { id: said } = await owner.post(`${ROOT}/testimonials/add`, { quote: 'Good.', name: 'A guest' });

  await owner.post(`${ROOT}/areas/${roof}/update`, { content: 'A view.' });
  await owner.post(`${ROOT}/areas/reorder`, { ids: [bar, roof] });
  await owner.delete(`${ROOT}/areas/${yard}`);
  await owner.post(`${ROOT}/testimonials/${said}/update`, { title: 'Regular' });

  const { areas, testimonials } = await landingAt(hub.url);
  expect(titlesOf(areas)).toEqual(['Bar', 'Roof']);
  expect(areas[1]).toEqual({ id: roof, title: 'Roof', category: 'Outside', content: 'A view.', image: null });
  expect(testimonials).toEqual([
    { id: said, quote: 'Good.', name: 'A guest', title: 'Regular', image: null },
  ]);
  for (const [path, body, status, message] of [
    ['/areas/add', { title: ' ' }, 400, 'Please provide a title!'],
    [
      '/testimonials/add',
      { quote: 'x'.repeat(401), name: 'A' },
      400,
      'A quote can be at most 400 characters.',
    ],
    [`/areas/${yard}/remove-picture`, {}, 404, 'Dining area not found. It may have been deleted.'],
  ] as const)
    expect(await owner.try('POST', ROOT + path, body)).toMatchObject({ status, body: { message } });
});

test('a legal page holds only what the owner wrote, and is up while the landing page is not', async () => {
  const { hub, owner } = await openRestaurant();
  const read = (page: string) => new Client(hub.url).try('GET', `/venues/test-kitchen/legal?page=${page}`);

  await owner.post(`${ROOT}/legal`, { privacy: 'One.\nTwo.', terms: 'Mind the step.' });
  await owner.post(`${ROOT}/legal`, { terms: '' });

  expect((await read('privacy')).body).toEqual({ text: 'One.\nTwo.' });
  for (const page of ['refunds', 'terms']) expect((await read(page)).body).toEqual({ text: null });
  expect((await read('cookies')).status).toBe(400);
  expect(await htmlAt(hub.url, '/Privacy')).toContain('<title>Privacy Policy · Test Kitchen</title>');
});

test('pictures from either end show at the other, large enough for a screen, and leave nothing behind', async () => {
  const { hub, cloud, atHub, inCloud, expectEqual } = await openLinkedCafe();
  await atHub.post(ROOT, { isPublished: true });
  await atHub.post(`${ROOT}/legal`, { terms: 'Mind the step.' });
  const { id: area } = await atHub.post(`${ROOT}/areas/add`, { title: 'Roof' });
  const { id: said } = await inCloud.post(`${ROOT}/testimonials/add`, { quote: 'Good.', name: 'A guest' });
  await upload(atHub, '', 'red', 2400);
  await upload(atHub, `/areas/${area}`, 'red', 2400);
  await upload(inCloud, `/testimonials/${said}`, 'blue', 1000);
  await expectEqual();

  const [inTheCloud, atTheHub] = [await landingAt(cloud.url), await landingAt(hub.url)];
  expect(await widthOf(cloud.url + inTheCloud.image)).toBe(1920);
  expect(await widthOf(hub.url + atTheHub.testimonials[0].image)).toBe(512);

  await upload(inCloud, '', 'green');
  await expectEqual();
  expect(await statusOf(hub.url + atTheHub.areas[0].image)).toBe(200);

  await atHub.delete(`${ROOT}/areas/${area}`);
  await atHub.post(`${ROOT}/testimonials/${said}/remove-picture`);
  expect((await expectEqual()).photos).toHaveLength(1);
  expect(await widthOf(hub.url + (await landingAt(hub.url)).image)).toBe(8);
});

test('the sample comes published with all its pictures, and going live takes it down', async () => {
  const { hub, owner } = await openRestaurant();
  await owner.post('/settings/sample-restaurant');

  const { image, areas, testimonials } = await landingAt(hub.url);
  expect(titlesOf(areas)).toEqual(['Garden', 'Huts', 'Poolside', 'Tunnel', 'Hookah Lounge']);
  expect(titlesOf(testimonials)).toEqual(Array(6).fill('A sample, not a real review'));
  for (const shown of [{ image }, ...areas, ...testimonials])
    expect((await fetch(hub.url + shown.image)).headers.get('content-type')).toContain('image/svg+xml');

  await owner.post('/go-live', GO_LIVE);
  expect(await owner.get(ROOT)).toEqual({
    ...{ isPublished: false, headline: null, tagline: null, image: null },
    ...{ linksToClasses: false, areas: [], testimonials: [] },
  });
});

test("the sample neither replaces nor publishes an owner's page, and its removal spares their words", async () => {
  const [begun, edited] = [await openRestaurant(), await openRestaurant()];
  await begun.owner.post(ROOT, { headline: 'Ours' });
  for (const { owner } of [begun, edited]) await owner.post('/settings/sample-restaurant');
  expect(await begun.owner.get(ROOT)).toMatchObject({ isPublished: false, headline: 'Ours', areas: [] });

  await edited.owner.post(ROOT, { headline: 'Ours' });
  await edited.owner.post(`${ROOT}/areas/add`, { title: 'Roof' });
  await edited.owner.post('/go-live', GO_LIVE);

  expect(await landingAt(edited.hub.url)).toMatchObject({
    ...{ headline: 'Ours', tagline: null, image: null },
    ...{ areas: [{ title: 'Roof' }], testimonials: [] },
  });
});
