import { settingsTexts } from '#back-office/texts/settings.ts';
import type { PhotoSize } from '#shared/photo-sizes.ts';

const texts = settingsTexts.photo;

const QUALITY = 0.9;
const SHRINK = 0.8;

export class UnusablePhoto extends Error {}

/** WebP keeps transparency, and so does the PNG that a browser gives when it cannot write WebP. */
function encode(picture: ImageBitmap, scale: number): Promise<Blob | null> {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const pen = canvas.getContext('2d');
  if (!pen) return Promise.resolve(null);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/webp', QUALITY));
}

/** Whether the file is a picture is told by its content, not its name. */
export async function compressPhoto(file: unknown, { longestSide, mostBytes }: PhotoSize): Promise<Blob> {
  if (!(file instanceof Blob)) throw new UnusablePhoto(texts.notAFile);
  const picture = await createImageBitmap(file).catch(() => {
    throw new UnusablePhoto(texts.notAnImage);
  });
  try {
    for (let scale = Math.min(1, longestSide / Math.max(picture.width, picture.height)); ; scale *= SHRINK) {
      const photo = await encode(picture, scale);
      if (!photo) throw new UnusablePhoto(texts.failed);
      if (photo.size <= mostBytes) return photo;
    }
  } finally {
    picture.close();
  }
}
