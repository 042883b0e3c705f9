import type { Receipt } from '#shared/api/receipt.ts';
import { printedTime } from './printed-time.ts';
import { centred, type Slip } from './slip.ts';
import { texts } from './texts.ts';

export function tokenSlip(
  label: string,
  now: number,
  { storeSettings, printSettings }: Pick<Receipt, 'storeSettings' | 'printSettings'>,
): Slip {
  return [
    ...centred(printSettings.showStoreDetails && storeSettings.storeName, { bold: true }),
    ...centred(texts.yourToken),
    { kind: 'token', text: label },
    ...centred(printedTime(now, storeSettings.timeZone)),
  ];
}
