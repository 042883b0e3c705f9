import type { Api } from '#core/http/api.ts';
import {
  diningAreasApi,
  legalPagesApi,
  testimonialsApi,
  websiteApi,
  type CardsApi,
} from '#shared/api/website.ts';
import { PHOTO_SIZES, type PhotoSize } from '#shared/photo-sizes.ts';
import { keepPhoto } from '../photos/album.ts';
import { shrinkPhoto } from '../photos/shrink-photo.ts';
import { given } from '../settings/given.ts';
import type { Guests } from '../site/guests.ts';
import { CARDS, deleteCard, showOnCard, type CardTable } from './cards.ts';
import { editWebsite, readWebsite } from './landing-page.ts';
import { readLegalTexts, writeLegalTexts } from './legal-pages.ts';
import { websitePages } from './pages.ts';

const SAVED = { message: 'Picture saved.' };
const REMOVED = { message: 'Picture removed.' };

function cardRoutes(api: Api, endpoints: CardsApi, table: CardTable, size: PhotoSize): void {
  api.command(endpoints.reorder, ({ db }, { ids }) => CARDS[table].reorder(db, ids));
  api.command(endpoints.delete, ({ db }, { id }) => deleteCard(db, table, id));
  api.preparedCommand(
    endpoints.uploadPicture,
    async ({ id }, { file }) => ({ id, photo: await shrinkPhoto(file, size) }),
    async ({ db }, { id, photo }) => {
      const imageURL = await keepPhoto(db, photo);
      await showOnCard(db, table, id, imageURL);
      return { ...SAVED, imageURL };
    },
  );
  api.command(endpoints.removePicture, async ({ db }, { id }) => {
    await showOnCard(db, table, id, null);
    return REMOVED;
  });
}

export function websiteRoutes(api: Api, guests: Guests): void {
  websitePages(guests);

  api.read(websiteApi.read, ({ db }) => readWebsite(db));
  api.command(websiteApi.update, async ({ db }, { headline, tagline, ...switches }) => {
    await editWebsite(db, { ...given(switches), headline, tagline });
    return { message: 'Website saved.' };
  });
  api.preparedCommand(
    websiteApi.uploadPicture,
    (_input, { file }) => shrinkPhoto(file, PHOTO_SIZES.fullScreen),
    async ({ db }, photo) => {
      const imageURL = await keepPhoto(db, photo);
      await editWebsite(db, { image: imageURL });
      return { ...SAVED, imageURL };
    },
  );
  api.command(websiteApi.removePicture, async ({ db }) => {
    await editWebsite(db, { image: null });
    return REMOVED;
  });

  api.read(legalPagesApi.read, ({ db }) => readLegalTexts(db));
  api.command(legalPagesApi.update, async ({ db }, texts) => {
    await writeLegalTexts(db, texts);
    return { message: 'Legal pages saved.' };
  });

  const { diningAreas, testimonials } = CARDS;
  api.command(diningAreasApi.add, ({ db }, { title, category, content }) =>
    diningAreas.add(db, { title, category: category ?? '', content: content ?? '', image: null }),
  );
  api.command(diningAreasApi.update, ({ db }, { id, ...form }) => diningAreas.update(db, id, given(form)));
  cardRoutes(api, diningAreasApi, 'diningAreas', PHOTO_SIZES.fullScreen);

  api.command(testimonialsApi.add, ({ db }, { quote, name, title }) =>
    testimonials.add(db, { quote, name, title: title ?? '', image: null }),
  );
  api.command(testimonialsApi.update, ({ db }, { id, ...form }) => testimonials.update(db, id, given(form)));
  cardRoutes(api, testimonialsApi, 'testimonials', PHOTO_SIZES.tile);
}
