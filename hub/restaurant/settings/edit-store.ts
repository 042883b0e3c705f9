import type { CommandContext, Context } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { OwnersStoreSettings, printSettingsApi, storeApi } from '#shared/api/settings.ts';
import { Refusal } from '#shared/refusal.ts';
import { keptPhoto, showPhoto } from '../photos/album.ts';
import { given } from './given.ts';
import { PRINT_SETTINGS_ID, readStore, STORE_ID, storeView } from './store.ts';

export async function ownersStoreSettings({ db }: Context): Promise<OwnersStoreSettings> {
  const store = await readStore(db);
  return { ...storeView(store), isQRMenuEnabled: store.qrMenuEnabled, uniqueQRCode: store.qrCode };
}

export async function updateStore(
  { db }: CommandContext,
  form: Received<typeof storeApi.update>,
): Promise<Done> {
  const { address, phone, email, image, taxNumber, phoneDigits, isQRMenuEnabled, ...neverEmpty } = form;
  const store = await readStore(db);
  const amber = form.ticketWarnMinutes ?? store.ticketWarnMinutes;
  const red = form.ticketLateMinutes ?? store.ticketLateMinutes;
  if (amber >= red) {
    throw new Refusal(400, `A ticket must turn amber (${amber} min) before it turns red (${red} min).`);
  }
  if (image && image !== store.image && !(await keptPhoto(db, image))) {
    throw new Refusal(400, 'The logo must be a photo uploaded to this restaurant.');
  }

  if (image !== undefined) await showPhoto(db, 'store', STORE_ID, image);
  await db.update('store', STORE_ID, {
    ...given({ ...neverEmpty, qrMenuEnabled: isQRMenuEnabled }),
    address,
    phone,
    email,
    taxNumber,
    phoneDigits,
  });
  return { message: 'Store settings saved.' };
}

export async function updatePrintSettings(
  { db }: CommandContext,
  { header, footer, ...neverEmpty }: Received<typeof printSettingsApi.update>,
): Promise<Done> {
  await db.update('printSettings', PRINT_SETTINGS_ID, { ...given(neverEmpty), header, footer });
  return { message: 'Print settings saved.' };
}
