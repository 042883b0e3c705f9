import type { Image } from '@napi-rs/canvas';
import type { PhotoRow } from '#core/db/tables.ts';
import { Turns } from '#core/turns.ts';
import { checkPhoto, damagedPhoto } from './check-photo.ts';

export type Photo = Pick<PhotoRow, 'contentType' | 'bytes'>;

const LONGEST_SIDE = 512;
const MOST_BYTES = 500_000;
const JPEG_QUALITY = 85;

// One at a time, so that a batch of uploads needs the memory of one photo.
const darkroom = new Turns();

// The graphics library is large, and a hub can go for months without an upload.
const graphics = (): Promise<typeof import('@napi-rs/canvas')> => import('@napi-rs/canvas');

/** As JPEG, or as PNG where something shows through: the two that the oldest tablet can show. */
async function redraw(image: Image, longestSide: number): Promise<Photo> {
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const width = Math.max(1, Math.round(image.width * scale));
  const height = Math.max(1, Math.round(image.height * scale));
  const canvas = (await graphics()).createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);

  const { data: rgba } = context.getImageData(0, 0, width, height);
  const photo = rgba.some((value, index) => index % 4 === 3 && value < 255)
    ? { contentType: 'image/png', bytes: await canvas.encode('png') }
    : { contentType: 'image/jpeg', bytes: await canvas.encode('jpeg', JPEG_QUALITY) };
  return photo.bytes.length <= MOST_BYTES ? photo : redraw(image, Math.max(width, height) * 0.8);
}

/** Draws an upload afresh, upright and small. Only its pixels survive, so no location or script does. */
export async function shrinkPhoto(file: Buffer): Promise<Photo> {
  checkPhoto(file);
  const { loadImage } = await graphics();
  return darkroom.take('photo', async () => {
    const image = await loadImage(file).catch(() => null);
    if (!image?.width || !image.height) throw damagedPhoto();
    const photo = await redraw(image, LONGEST_SIDE);
    // Frees the decoded pixels now. A quiet hub may not collect garbage for hours.
    image.src = Buffer.alloc(0);
    return photo;
  });
}
