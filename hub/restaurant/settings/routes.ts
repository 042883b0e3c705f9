import type { Api } from '#core/http/api.ts';
import { paymentTypesApi, printSettingsApi, storeApi } from '#shared/api/settings.ts';
import { listed } from '../listed.ts';
import { ownersStoreSettings, updatePrintSettings, updateStore } from './edit-store.ts';
import { given } from './given.ts';
import { addPaymentType, paymentTypes } from './payment-types.ts';
import { readPrintSettings } from './store.ts';

export function settingsRoutes(api: Api): void {
  api.read(storeApi.read, ownersStoreSettings);
  api.command(storeApi.update, updateStore);

  api.read(printSettingsApi.read, ({ db }) => readPrintSettings(db));
  api.command(printSettingsApi.update, updatePrintSettings);

  api.read(paymentTypesApi.list, ({ db }) => listed(db, 'paymentTypes'));
  api.command(paymentTypesApi.add, addPaymentType);
  api.command(paymentTypesApi.update, ({ db }, { id, ...form }) => paymentTypes.update(db, id, given(form)));
  api.command(paymentTypesApi.toggle, ({ db }, { id, isActive }) =>
    paymentTypes.update(db, id, { isActive }),
  );
  api.command(paymentTypesApi.delete, ({ db }, { id }) => paymentTypes.archive(db, id));
}
