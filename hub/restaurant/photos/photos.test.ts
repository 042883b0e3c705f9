import { randomFillSync } from 'node:crypto';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { openCafe } from '#tests/support/restaurant.ts';
import { shrinkPhoto } from './shrink-photo.ts';

/** The left half in a colour, the right half clear. */
function halfPainted(width: number, height: number, colour = 'red') {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = colour;
  context.fillRect(0, 0, width / 2, height);
  return canvas;
}

async function look(bytes: Buffer) {
  const image = await loadImage(bytes);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return {
    size: [image.width, image.height],
    at: (x: number, y: number) => [...context.getImageData(x, y, 1, 1).data],
  };
}

function formWith(bytes: Buffer | string) {
  const form = new FormData();
  form.set('image', new Blob([Uint8Array.from(Buffer.from(bytes))], { type: 'image/png' }), 'photo.png');
  return form;
}

const uploadTo = (itemId: string) => `/menu-items/update/${itemId}/upload-photo`;
const oneDotGif = () =>
  Buffer.from(
    '47494638396101000100800000ff000000000021f90400000000002c00000000010001000002024401003b',
    'hex',
  );

test('a dish gets a small photo that any guest can see and any browser can keep', async () => {
  const { hub, owner, burger } = await openCafe();
  const { imageURL } = await owner.post(
    uploadTo(burger),
    formWith(await halfPainted(2000, 1000).encode('jpeg')),
  );

  expect((await owner.get(`/menu-items/${burger}`)).image).toBe(imageURL);
  const response = await fetch(hub.url + imageURL);
  expect(response.headers.get('content-type')).toBe('image/jpeg');
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect((await look(Buffer.from(await response.arrayBuffer()))).size).toEqual([512, 256]);
});

test('a photo is kept for as long as anything shows it, and no longer', async () => {
  const { hub, owner, burger, fries } = await openCafe();
  const red = formWith(await halfPainted(40, 40).encode('png'));
  const blue = formWith(await halfPainted(40, 40, 'blue').encode('png'));
  const statusOf = async (address: string) => (await fetch(hub.url + address, { method: 'HEAD' })).status;

  const { imageURL: shared } = await owner.post(uploadTo(burger), red);
  expect((await owner.post(uploadTo(fries), red)).imageURL).toBe(shared);
  await owner.post('/settings/store-setting', { image: shared });
  await owner.post(`/menu-items/update/${burger}/remove-photo`);
  await owner.delete(`/menu-items/delete/${fries}`);
  expect((await owner.get(`/menu-items/${burger}`)).image).toBeNull();
  expect(await statusOf(shared)).toBe(200);

  const { imageURL: logo } = await owner.post('/settings/store-setting/upload-logo', blue);
  await owner.post('/settings/store-setting', await owner.get('/settings/store-setting'));
  expect([await statusOf(shared), await statusOf(logo)]).toEqual([404, 200]);

  await owner.post('/settings/store-setting/remove-logo');
  expect((await owner.get('/settings/store-setting')).image).toBeNull();
  expect(await statusOf(logo)).toBe(404);
});

test("the logo can only be one of the restaurant's own photos", async () => {
  const { owner, burger, tenantId } = await openCafe();
  const { imageURL } = await owner.post(uploadTo(burger), formWith(oneDotGif()));
  const elsewhere = imageURL.replace(tenantId, 'another');

  for (const image of ['https://example.com/logo.png', elsewhere]) {
    expect(await owner.try('POST', '/settings/store-setting', { image })).toMatchObject({
      status: 400,
      body: { message: 'The logo must be a photo uploaded to this restaurant.' },
    });
  }
  for (const path of [elsewhere.replace('/api/v1', ''), '/photos/%00'])
    expect((await owner.try('GET', path)).status).toBe(404);
});

test('a file that is no usable photo is refused by name, and the dish keeps the one it has', async () => {
  const { owner, burger } = await openCafe();
  const png = await halfPainted(40, 40).encode('png');
  const { imageURL } = await owner.post(uploadTo(burger), formWith(png));
  const hugePng = Buffer.from(png).fill(Buffer.from([0, 0, 0x75, 0x30]), 16, 24);
  const hugeFrame = oneDotGif().fill(0xff, 32, 36);

  for (const [file, status, cause] of [
    ['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 400, 'SVG'],
    ['title,price', 400, 'not an image'],
    ['', 400, 'not an image'],
    [png.subarray(0, 40), 400, 'damaged'],
    [oneDotGif().subarray(0, 30), 400, 'damaged'],
    [hugePng, 400, '30000 × 30000'],
    [hugeFrame, 400, '65535 × 65535'],
    [Buffer.concat([png, Buffer.alloc(5 * 1024 * 1024)]), 413, '5 MB'],
  ] as const) {
    expect(await owner.try('POST', uploadTo(burger), formWith(file))).toMatchObject({
      status,
      body: { message: expect.stringContaining(cause) },
    });
  }
  expect((await owner.try('POST', uploadTo(burger), { image: 'photo.png' })).status).toBe(400);
  expect((await owner.try('POST', uploadTo('unknown'), formWith(png))).status).toBe(404);
  expect((await owner.get(`/menu-items/${burger}`)).image).toBe(imageURL);
});

test('a photo taken with the phone on its side is stood upright and loses its camera notes', async () => {
  const jpeg = await halfPainted(200, 100).encode('jpeg');
  const turnRight = Buffer.from(
    'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
    'hex',
  );
  const { bytes } = await shrinkPhoto(Buffer.concat([jpeg.subarray(0, 2), turnRight, jpeg.subarray(2)]));

  const { size, at } = await look(bytes);
  expect(size).toEqual([100, 200]);
  expect(at(90, 10)[0]).toBeGreaterThan(240);
  expect(at(10, 190)[0]).toBeLessThan(15);
  expect(bytes.includes('Exif')).toBe(false);
});

test('a logo keeps its clear background and is not enlarged', async () => {
  const { bytes } = await shrinkPhoto(await halfPainted(100, 60).encode('webp'));
  const { size, at } = await look(bytes);
  expect(size).toEqual([100, 60]);
  expect([at(10, 10)[3], at(90, 10)[3]]).toEqual([255, 0]);
});

test('even a picture that will not compress ends under half a megabyte', async () => {
  const canvas = createCanvas(512, 512);
  const context = canvas.getContext('2d');
  const noise = context.createImageData(512, 512);
  randomFillSync(noise.data);
  context.putImageData(noise, 0, 0);
  const png = await canvas.encode('png');

  expect(png.length).toBeGreaterThan(500_000);
  expect((await shrinkPhoto(png)).bytes.length).toBeLessThanOrEqual(500_000);
});
