import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { STORE_NAME } from '#tests/support/owner.ts';
import { plugIn, printed, sell, setPrinting } from '#tests/support/printing.ts';
import { openCafe } from '#tests/support/restaurant.ts';

test('only the Hindi line and the rupee total print as pictures', async () => {
  const { owner, fries } = await openCafe();
  const counter = await plugIn(owner, { role: 'receipt' });
  await owner.post('/settings/store-setting', { currency: 'INR' });
  await setPrinting(owner, { isEnablePrint: true });
  await sell(owner, [(await owner.addItem({ title: 'पनीर टिक्का', price: 250 })).id, fries]);

  const [receipt = ''] = await printed(owner, counter);
  expect(receipt).toMatch(/-\n\[picture\]\n1 x Fries +3\.00\n/);
  expect(receipt).toMatch(/Subtotal +253\.00\n\[picture\]\n/);
  expect(receipt).not.toContain('?');
  const picture = counter.sheets[0]?.lines.find((line) => line.kind === 'picture');
  expect(picture?.width).toBe(576);
  expect(Buffer.from(picture?.dots ?? '', 'base64').some(Boolean)).toBe(true);
});

test('a receipt is headed by the logo, with its grey dithered', async () => {
  const { owner, fries } = await openCafe();
  const counter = await plugIn(owner, { role: 'receipt' });
  await setPrinting(owner, { isEnablePrint: true });
  const grey = createCanvas(88, 88);
  Object.assign(grey.getContext('2d'), { fillStyle: '#808080' }).fillRect(0, 0, 88, 88);
  const form = new FormData();
  form.append('image', new Blob([new Uint8Array(await grey.encode('png'))]), 'logo.png');
  await owner.post('/settings/store-setting/upload-logo', form);
  await sell(owner, [fries]);

  expect(await printed(owner, counter)).toEqual([expect.stringMatching(`^.picture.\n${STORE_NAME}`)]);
  const logo = counter.sheets[0]?.lines.find((line) => line.kind === 'picture');
  const inked = [...Buffer.from(logo?.dots ?? '', 'base64')]
    .map((byte) => byte.toString(2))
    .join('')
    .replaceAll('0', '');
  expect(logo).toMatchObject({ align: 'center', width: 176 });
  expect(inked.length / 176 ** 2).toBeCloseTo(0.5, 1);
});

test('Hindi, Arabic and Chinese print with no warning, and a character that no font has raises one', async () => {
  const { owner, fries } = await openCafe();
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  const warningAfter = async (notes: string) => {
    await owner.send([{ id: fries, notes }]);
    await printed(owner, kitchen);
    return (await owner.get('/printers'))[0].warning;
  };
  expect(await warningAfter('कम तीखा بدون بصل 不要辣 ₹ €')).toBeNull();
  expect(await warningAfter('\u{10fffd}')).toContain('lacks a font');

  await owner.post(`/printers/${kitchen.id}/test`);
  await printed(owner, kitchen);
  expect(await owner.get('/printers')).toMatchObject([{ status: 'online', warning: null }]);
});
