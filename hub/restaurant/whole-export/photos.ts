import type { Reader } from '#core/db/reader.ts';
import type { PhotoRow } from '#core/db/tables.ts';
import { jsonLines, pagesOf } from './tables.ts';
import type { ZippedFile } from './zip.ts';

type Photo = Omit<PhotoRow, 'bytes'>;

const fileOf = ({ id, contentType }: Photo): string =>
  `photos/${id}.${contentType === 'image/png' ? 'png' : 'jpg'}`;

function listPhotos(db: Reader): AsyncGenerator<Photo[]> {
  const photos = db.selectFrom('photos').select(['id', 'contentType', 'createdAt']).orderBy('id');
  return pagesOf((after, most) => photos.where('id', '>', after).limit(most).execute());
}

/** The table, with the name of each photo's file in place of its bytes. */
export async function* photoLines(db: Reader): AsyncGenerator<string> {
  for await (const photos of listPhotos(db))
    yield jsonLines(photos.map((photo) => ({ ...photo, file: fileOf(photo) })));
}

export async function* photoFiles(db: Reader): AsyncGenerator<ZippedFile> {
  for await (const photos of listPhotos(db)) {
    for (const { id } of photos) {
      // It may have been replaced since it was listed.
      const photo = await db.find('photos', id);
      if (photo) yield { path: fileOf(photo), content: [photo.bytes], compress: false };
    }
  }
}
