import { randomBytes } from 'node:crypto';
import { newId, type Writer } from '#core/db/writer.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import { timeZoneName, type signUpApi } from '#shared/api/sign-up.ts';
import { PRINT_SETTINGS_ID, STORE_ID } from '../settings/store.ts';

export type Founding = Omit<Received<typeof signUpApi.signUp>, 'password'> & { passwordHash: string };

export const FIRST_PAYMENT_TYPES = [
  { title: 'Cash', kind: 'cash' },
  { title: 'Card', kind: 'card' },
] as const;

export const newQrCode = (): string => randomBytes(9).toString('base64url');

/** A machine whose zone is blank or unknown reports none, or one that no clock can follow. */
function machineTimeZone(): string {
  return timeZoneName.catch('UTC').parse(new Intl.DateTimeFormat().resolvedOptions().timeZone);
}

/** An empty restaurant and its admin. */
export async function foundRestaurant(db: Writer, founding: Founding): Promise<Done> {
  await db.insert('store', {
    id: STORE_ID,
    restaurantId: newId(),
    storeName: founding.storeName,
    address: null,
    phone: null,
    email: null,
    image: null,
    taxNumber: null,
    currency: founding.currency ?? 'USD',
    timeZone: founding.timeZone ?? machineTimeZone(),
    dayStartsAt: '04:00',
    serviceStyle: founding.serviceStyle ?? 'table',
    requireCustomer: founding.requireCustomer ?? true,
    phoneDigits: 10,
    noPreparation: false,
    ticketWarnMinutes: 10,
    ticketLateMinutes: 20,
    boardReadyMinutes: 10,
    tillLock: '2min',
    qrMenuEnabled: false,
    qrCode: newQrCode(),
    slug: null,
    wentLiveAt: null,
    goLiveBackup: null,
  });
  await db.insert('printSettings', {
    id: PRINT_SETTINGS_ID,
    pageFormat: 80,
    header: null,
    footer: null,
    showNotes: true,
    isEnablePrint: false,
    receiptMode: 'onRequest',
    showStoreDetails: true,
    showCustomerDetails: false,
    printToken: false,
  });
  const active = { isActive: true, sample: false, archivedAt: null };
  await db.insert(
    'paymentTypes',
    FIRST_PAYMENT_TYPES.map((type, position) => ({ id: newId(), ...type, position, ...active })),
  );
  await db.insert('users', {
    id: newId(),
    username: founding.username,
    name: founding.name ?? founding.storeName,
    role: 'admin',
    screenRole: null,
    designation: null,
    scopes: [],
    phone: null,
    email: founding.username,
    photo: null,
    passwordHash: founding.passwordHash,
    pin: null,
    createdAt: db.now,
    archivedAt: null,
    mergedInto: null,
  });
  return { message: 'Account created successfully. You can sign in now.' };
}
