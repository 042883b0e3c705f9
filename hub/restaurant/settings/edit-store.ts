import type { CommandContext, Context } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { OwnersStoreSettings, printSettingsApi, storeApi } from '#shared/api/settings.ts';
import type { PrintSettings } from '#shared/api/store.ts';
import { Refusal } from '#shared/refusal.ts';
import { keptPhoto, showPhoto } from '../photos/album.ts';
import { given } from './given.ts';
import { PRINT_SETTINGS_ID, readPrintSettings, readStore, STORE_ID, storeView } from './store.ts';

export async function ownersStoreSettings({ db }: Context): Promise<OwnersStoreSettings> {
  const store = await readStore(db);
  return {
    ...storeView(store),
    isQRMenuEnabled: store.qrMenuEnabled,
    uniqueQRCode: store.qrCode,
    tillLock: store.tillLock,
  };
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

/** Whichever of the two was changed decides, so a program may post back all that it read with one flag turned. */
function receiptModeAfter(
  before: PrintSettings,
  {
    receiptMode,
    isEnablePrint,
  }: Pick<Received<typeof printSettingsApi.update>, 'receiptMode' | 'isEnablePrint'>,
): PrintSettings['receiptMode'] {
  if (receiptMode && receiptMode !== before.receiptMode) return receiptMode;
  if (isEnablePrint == null || isEnablePrint === before.isEnablePrint) return before.receiptMode;
  return isEnablePrint ? 'always' : 'onRequest';
}

export async function updatePrintSettings(
  { db }: CommandContext,
  { header, footer, ...neverEmpty }: Received<typeof printSettingsApi.update>,
): Promise<Done> {
  const receiptMode = receiptModeAfter(await readPrintSettings(db), neverEmpty);
  const receipts = { receiptMode, isEnablePrint: receiptMode === 'always' };
  await db.update('printSettings', PRINT_SETTINGS_ID, { ...given(neverEmpty), ...receipts, header, footer });
  return { message: 'Print settings saved.' };
}
