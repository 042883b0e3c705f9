import { createCanvas, loadImage, type Image } from '@napi-rs/canvas';
import { answerJobs } from '#core/side-process.ts';
import type { PhotoSize } from '#shared/photo-sizes.ts';
import type { Photo, ShrinkJob } from './shrink-photo.ts';

const JPEG_QUALITY = 85;

/** As JPEG, or as PNG where something shows through: the two that the oldest tablet can show. */
async function redraw(image: Image, { longestSide, mostBytes }: PhotoSize): Promise<Photo> {
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const width = Math.max(1, Math.round(image.width * scale));
  const height = Math.max(1, Math.round(image.height * scale));
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);

  const { data: rgba } = context.getImageData(0, 0, width, height);
  const photo = rgba.some((value, index) => index % 4 === 3 && value < 255)
    ? { contentType: 'image/png', bytes: await canvas.encode('png') }
    : { contentType: 'image/jpeg', bytes: await canvas.encode('jpeg', JPEG_QUALITY) };
  return photo.bytes.length <= mostBytes
    ? photo
    : redraw(image, { longestSide: Math.max(width, height) * 0.8, mostBytes });
}

answerJobs(async ({ file, size }: ShrinkJob) => {
  const image = await loadImage(file).catch(() => null);
  if (!image?.width || !image.height) return null;
  const photo = await redraw(image, size);
  // Frees the decoded pixels now, so that a batch of uploads needs the memory of one.
  image.src = Buffer.alloc(0);
  return photo;
});
