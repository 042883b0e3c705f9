import { createCanvas } from '@napi-rs/canvas';
import type { Client } from './client.ts';

/** Gives a dish a photo of one colour. Resolves to its address. */
export async function uploadPhoto(owner: Client, itemId: string, colour: string): Promise<string> {
  const canvas = createCanvas(8, 8);
  Object.assign(canvas.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, 8, 8);
  const form = new FormData();
  form.set(
    'image',
    new Blob([Uint8Array.from(await canvas.encode('png'))], { type: 'image/png' }),
    'photo.png',
  );
  return (await owner.post(`/menu-items/update/${itemId}/upload-photo`, form)).imageURL;
}
