import { userTexts } from '#back-office/texts/users.ts';
import { SCOPES, type Rights, type Scope } from '#shared/access/scopes.ts';
import { whyNotGrant } from '#shared/access/staff.ts';

export interface Preset {
  designation: string;
  scopes: readonly Scope[];
}

const { presets, groups } = userTexts;

const PRESETS: Preset[] = [
  {
    designation: presets.cashier,
    scopes: ['POS', 'CUSTOMER_DISPLAY', 'ORDERS', 'VIEW_CUSTOMERS', 'INVOICES'],
  },
  { designation: presets.waiter, scopes: ['POS', 'ORDERS', 'VIEW_RESERVATIONS'] },
  { designation: presets.cook, scopes: ['KITCHEN'] },
  { designation: presets.manager, scopes: SCOPES },
];

export const SCOPE_GROUPS: { title: string; scopes: Scope[] }[] = [
  { title: groups.service, scopes: ['POS', 'ORDERS', 'ORDER_STATUS', 'KITCHEN', 'KITCHEN_DISPLAY'] },
  { title: groups.office, scopes: ['DASHBOARD', 'INVOICES', 'REPORTS', 'SETTINGS'] },
  { title: groups.reservations, scopes: ['VIEW_RESERVATIONS', 'MANAGE_RESERVATIONS', 'RESERVATIONS'] },
  { title: groups.customers, scopes: ['VIEW_CUSTOMERS', 'MANAGE_CUSTOMERS', 'CUSTOMERS', 'MEMBERSHIP'] },
  { title: groups.inventory, scopes: ['VIEW_INVENTORY', 'MANAGE_INVENTORY', 'INVENTORY'] },
  { title: groups.guestScreens, scopes: ['CUSTOMER_DISPLAY', 'ORDER_STATUS_DISPLAY'] },
];

export function presetsFor(editor: Rights): Preset[] {
  return PRESETS.filter((preset) => whyNotGrant(editor, preset) === null);
}

export function presetWith(scopes: readonly Scope[]): Preset | undefined {
  return PRESETS.find(
    (preset) =>
      preset.scopes.length === scopes.length && scopes.every((scope) => preset.scopes.includes(scope)),
  );
}

/** A designation that was typed stays. One that an earlier preset suggested gives way. */
export function suggestDesignation(preset: Preset, current: string): string {
  const typed = current.trim() !== '' && !PRESETS.some(({ designation }) => designation === current);
  return typed ? current : preset.designation;
}
