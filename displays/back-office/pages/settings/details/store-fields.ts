import type { Form } from '#kit/ui/use-form.ts';
import type { OwnersStoreSettings } from '#shared/api/settings.ts';

type Chosen = 'serviceStyle' | 'requireCustomer' | 'noPreparation' | 'isQRMenuEnabled';
type Typed = Exclude<keyof OwnersStoreSettings, Chosen | 'image' | 'uniqueQRCode' | 'tillLock'>;
type StoreFields = Pick<OwnersStoreSettings, Chosen> & Record<Typed, string>;

export interface GroupProps {
  form: Form<StoreFields>;
}

/** The store as its form holds it. The logo is not there: it is saved as it is chosen. */
export function fieldsOf(store: OwnersStoreSettings): StoreFields {
  return {
    storeName: store.storeName,
    address: store.address ?? '',
    phone: store.phone ?? '',
    email: store.email ?? '',
    taxNumber: store.taxNumber ?? '',
    currency: store.currency,
    timeZone: store.timeZone,
    dayStartsAt: store.dayStartsAt,
    serviceStyle: store.serviceStyle,
    requireCustomer: store.requireCustomer,
    phoneDigits: String(store.phoneDigits),
    noPreparation: store.noPreparation,
    ticketWarnMinutes: String(store.ticketWarnMinutes),
    ticketLateMinutes: String(store.ticketLateMinutes),
    boardReadyMinutes: String(store.boardReadyMinutes),
    isQRMenuEnabled: store.isQRMenuEnabled,
  };
}
