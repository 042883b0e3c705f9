import type { Reader } from '#core/db/reader.ts';
import type { PrintSettingsRow, StoreRow } from '#core/db/tables.ts';
import type { StoreSettings } from '#shared/api/store.ts';

// A restaurant has one of each, under the same id everywhere, so that two copies merge into one.
export const STORE_ID = 'store';
export const PRINT_SETTINGS_ID = 'print';

export function readStore(db: Reader): Promise<StoreRow> {
  return db.get('store', STORE_ID);
}

export function readPrintSettings(db: Reader): Promise<PrintSettingsRow> {
  return db.get('printSettings', PRINT_SETTINGS_ID);
}

export function storeView(store: StoreRow): StoreSettings {
  return { ...store, phoneDigits: store.phoneDigits ?? 'any' };
}
