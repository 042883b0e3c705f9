import { printersApi } from '#shared/api/printers.ts';
import { printSettingsApi, storeApi } from '#shared/api/settings.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import type { HubClient } from './hub-client.ts';

export const OWNER = { name: 'Sample Owner', username: 'owner@example.com', password: 'sample-kitchen' };
export const STORE_NAME = 'The Sample Kitchen';

/** Sets the hub up as an owner would on the first day. */
export async function openRestaurant(
  hub: HubClient,
  setupCode: string,
  printer: { host: string; port: number },
): Promise<void> {
  await hub.call(signUpApi.signUp, {
    ...OWNER,
    biz_name: STORE_NAME,
    serviceStyle: 'counter',
    requireCustomer: false,
    setupCode,
  });
  await hub.call(signUpApi.addSample, {});
  await hub.call(storeApi.update, {
    address: '1 Sample Street',
    email: 'hello@example.com',
    taxNumber: 'SAMPLE-0001',
  });
  await hub.call(printSettingsApi.update, { isEnablePrint: true, printToken: false, footer: 'Thank you!' });
  await hub.call(printersApi.add, { ...printer, title: 'Virtual kitchen', role: 'kitchen', paperWidth: 80 });
  await hub.call(printersApi.add, { ...printer, title: 'Virtual receipts', role: 'receipt', paperWidth: 80 });
}
