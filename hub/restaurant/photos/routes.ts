import { describeAccess } from '#core/http/openapi.ts';
import type { Server } from '#core/server.ts';
import { menuItemsApi } from '#shared/api/menu.ts';
import { storeApi } from '#shared/api/settings.ts';
import { Refusal } from '#shared/refusal.ts';
import { menuItems } from '../menu/lists.ts';
import { STORE_ID } from '../settings/store.ts';
import { keepPhoto, PHOTOS_PATH, readAddress, showPhoto } from './album.ts';
import { shrinkPhoto } from './shrink-photo.ts';

const schema = {
  summary: 'A photo, as JPEG or PNG. What is at an address never changes',
  tags: ['photos'],
  ...describeAccess('public'),
};

export function photoRoutes({ app, api, database }: Server): void {
  app.get<{ Params: { id: string } }>(
    `${PHOTOS_PATH}:id`,
    { schema, config: { access: 'public' } },
    async (request, reply) => {
      const named = readAddress(PHOTOS_PATH + request.params.id);
      const photo = named && (await database.reader(named.tenantId).find('photos', named.hash));
      if (!photo) throw new Refusal(404, 'Photo not found. It may have been deleted.');
      return reply
        .header('Cache-Control', 'public, max-age=31536000, immutable')
        .type(photo.contentType)
        .send(photo.bytes);
    },
  );

  api.preparedCommand(
    menuItemsApi.uploadPhoto,
    async ({ id }, { file }) => ({ id, photo: await shrinkPhoto(file) }),
    async ({ db }, { id, photo }) => {
      await menuItems.get(db, id);
      const imageURL = await keepPhoto(db, photo);
      await showPhoto(db, 'menuItems', id, imageURL);
      return { message: 'Photo saved.', imageURL };
    },
  );
  api.command(menuItemsApi.removePhoto, async ({ db }, { id }) => {
    await menuItems.get(db, id);
    await showPhoto(db, 'menuItems', id, null);
    return { message: 'Photo removed.' };
  });

  api.preparedCommand(
    storeApi.uploadLogo,
    (_input, { file }) => shrinkPhoto(file),
    async ({ db }, photo) => {
      const imageURL = await keepPhoto(db, photo);
      await showPhoto(db, 'store', STORE_ID, imageURL);
      return { message: 'Logo saved.', imageURL };
    },
  );
  api.command(storeApi.removeLogo, async ({ db }) => {
    await showPhoto(db, 'store', STORE_ID, null);
    return { message: 'Logo removed.' };
  });
}
