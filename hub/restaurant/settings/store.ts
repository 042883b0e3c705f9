import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import type { PrintSettingsRow, StoreRow } from '#core/db/tables.ts';
import type { StoreSettings } from '#shared/api/store.ts';

// A restaurant has one of each, under the same id everywhere, so that two copies merge into one.
export const STORE_ID = 'store';
export const PRINT_SETTINGS_ID = 'print';

const STORE: Derived<StoreRow> = { from: ['store'], read: (db) => db.get('store', STORE_ID) };

export function readStore(db: Reader): Promise<StoreRow> {
  return db.recall(STORE);
}

export function readPrintSettings(db: Reader): Promise<PrintSettingsRow> {
  return db.get('printSettings', PRINT_SETTINGS_ID);
}

export function storeView(store: StoreRow): StoreSettings {
  return { ...store, phoneDigits: store.phoneDigits ?? 'any' };
}
