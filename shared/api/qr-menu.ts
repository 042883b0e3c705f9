import * as z from 'zod';
import { endpoint, nothing } from './endpoint.ts';
import { snakeCased } from './snake-cased.ts';

// Anyone may read these. They borrow no shape from the staff's, so a field added there is not published here.

const store = snakeCased({
  storeName: z.string(),
  address: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  currency: z.string(),
  image: z.string().nullable(),
  isQrMenuEnabled: z.boolean(),
});

const option = snakeCased({ id: z.string(), itemId: z.string(), title: z.string(), price: z.number() });

const addonGroup = snakeCased({
  id: z.string(),
  title: z.string(),
  min: z.number(),
  max: z.number().nullable(),
  addonIds: z.array(z.string()),
});

const item = snakeCased({
  id: z.string(),
  title: z.string(),
  price: z.number(),
  image: z.string().nullable(),
  categoryId: z.string().nullable(),
  categoryTitle: z.string().nullable(),
  variants: z.array(option),
  addons: z.array(option),
  addonGroups: z.array(addonGroup),
  allergens: z.array(z.string()),
  openPrice: z.boolean(),
  soldOut: z.boolean(),
});

const qrMenu = z.object({
  storeSettings: store,
  categories: z.array(z.object({ id: z.string(), title: z.string() })),
  menuItems: z.array(item),
});

export type QrMenu = z.output<typeof qrMenu>;
export type QrStore = z.output<typeof store>;
export type QrItem = z.output<typeof item>;

export const qrMenuApi = {
  read: endpoint({
    method: 'GET',
    path: '/qrmenu/:qrcode',
    summary:
      'The menu as guests see it, empty while it is off. Answers 304 to the ETag of one that is unchanged',
    access: 'public',
    input: nothing,
    reply: qrMenu,
  }),
};
