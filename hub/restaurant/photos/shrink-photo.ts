import * as z from 'zod';
import { SideProcess } from '#core/side-process.ts';
import { PHOTO_SIZES, type PhotoSize } from '#shared/photo-sizes.ts';
import { checkPhoto, damagedPhoto } from './check-photo.ts';

const photo = z.object({ contentType: z.string(), bytes: z.instanceof(Buffer) });

export type Photo = z.output<typeof photo>;

export interface ShrinkJob {
  file: Buffer;
  size: PhotoSize;
}

const darkroom = new SideProcess<ShrinkJob, Photo | null>('restaurant/photos/darkroom.ts', photo.nullable());

/** Draws an upload afresh, upright and small. Only its pixels survive, so no location or script does. */
export async function shrinkPhoto(file: Buffer, size: PhotoSize = PHOTO_SIZES.tile): Promise<Photo> {
  checkPhoto(file);
  // A file that crashes the decoder is as damaged as one that it turns down.
  const redrawn = await darkroom.run({ file, size }).catch(() => null);
  if (!redrawn) throw damagedPhoto();
  return redrawn;
}
