import { isDeepStrictEqual } from 'node:util';
import type { Reader } from '#core/db/reader.ts';
import type { TableName, UserRow, Write } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { RULE_NAMES } from '#shared/house-rule-names.ts';
import { formatMoney, fromMenuPrice, type MenuPrice } from '#shared/money/money.ts';
import { taxView } from '../menu/read-menu.ts';
import { readStore } from '../settings/store.ts';
import { auditEach, type Deed } from './audit.ts';

type Watcher = (db: Writer, write: Write) => Promise<Deed[]>;

const change = (from: string, to: string): string => `${from} → ${to}`;
const listOf = (names: readonly string[]): string => names.join(', ') || 'none';

async function priceChange(db: Reader, subject: string, from: MenuPrice, to: MenuPrice): Promise<Deed[]> {
  const { currency } = await readStore(db);
  const shown = (price: MenuPrice): string => formatMoney(fromMenuPrice(price, currency), currency);
  return from === to ? [] : [{ kind: 'price', subject, detail: change(shown(from), shown(to)) }];
}

const TAX_LISTS = [
  ['taxIds', 'Taxes'],
  ['takeawayTaxIds', 'Takeaway taxes'],
  ['deliveryTaxIds', 'Delivery taxes'],
] as const;

async function taxesNamed(db: Reader, ids: readonly string[] | null): Promise<string> {
  if (!ids) return 'as usual';
  return listOf((await db.findEach('taxes', ids)).map(({ title }) => title).sort());
}

function staffChanges(was: UserRow, now: UserRow): string[] {
  if (now.archivedAt !== was.archivedAt) return ['Removed'];
  const gained = now.scopes.filter((scope) => !was.scopes.includes(scope));
  const lost = was.scopes.filter((scope) => !now.scopes.includes(scope));
  return [
    was.name !== now.name && `Name: ${change(was.name, now.name)}`,
    was.designation !== now.designation &&
      `Designation: ${change(was.designation ?? 'none', now.designation ?? 'none')}`,
    gained.length > 0 && `Given ${listOf(gained)}`,
    lost.length > 0 && `No longer has ${listOf(lost)}`,
    was.passwordHash !== now.passwordHash && 'New password',
    !isDeepStrictEqual(was.pin, now.pin) && (now.pin ? 'New PIN' : 'PIN removed'),
    (was.phone !== now.phone || was.email !== now.email) && 'New contact details',
  ].filter((words) => words !== false);
}

const WATCHERS: Partial<Record<TableName, Watcher>> = {
  async menuItems(db, write) {
    const edit = db.editOf('menuItems', write);
    if (!edit) return [];
    const { was, now } = edit;
    const deeds = await priceChange(db, now.title, was.price, now.price);
    const note = (detail: string): void => void deeds.push({ kind: 'price', subject: now.title, detail });
    if (was.openPrice !== now.openPrice) note(`Open price: ${now.openPrice ? 'on' : 'off'}`);
    for (const [field, name] of TAX_LISTS) {
      if (field in write.fields)
        note(`${name}: ${change(await taxesNamed(db, was[field]), await taxesNamed(db, now[field]))}`);
    }
    return deeds;
  },

  async menuOptions(db, write) {
    const edit = db.editOf('menuOptions', write);
    if (!edit) return [];
    const { was, now } = edit;
    const { title } = await db.get('menuItems', now.menuItemId);
    return priceChange(db, `${title} (${now.title})`, was.price, now.price);
  },

  taxes(db, write) {
    const edit = db.editOf('taxes', write);
    const [was, now] = (edit ? [edit.was, edit.now] : []).map((tax) =>
      tax.archivedAt ? 'removed' : `${taxView(tax).rate}% ${tax.type}`,
    );
    const isChanged = edit && was && now && was !== now;
    return Promise.resolve(
      isChanged ? [{ kind: 'price', subject: edit.now.title, detail: change(was, now) }] : [],
    );
  },

  async users(db, write) {
    const edit = db.editOf('users', write);
    const user = edit?.now ?? (await db.find('users', write.rowId));
    if (!user || user.screenRole) return [];
    const hired = [`Added${user.designation ? ` as ${user.designation}` : ''}, with ${listOf(user.scopes)}`];
    const changes = edit ? staffChanges(edit.was, user) : hired;
    return changes.length > 0 ? [{ kind: 'staff', subject: user.name, detail: changes.join('. ') }] : [];
  },

  houseRules(_, { rowId, fields }) {
    const subject = Object.entries(RULE_NAMES).find(([rule]) => rule === rowId)?.[1] ?? rowId;
    const value = String(fields.value).replaceAll('"', '');
    return Promise.resolve([
      { kind: 'rules', subject, detail: `Set to ${{ true: 'on', false: 'off' }[value] ?? value}` },
    ]);
  },
};

/** Reads what a command wrote, so that no way of changing a price or a member of staff can forget to say so. */
export async function auditEdits(context: CommandContext): Promise<void> {
  const { db } = context;
  const deeds: Deed[] = [];
  for (const write of db.writes) {
    const watcher = WATCHERS[write.tableName];
    if (watcher) deeds.push(...(await watcher(db, write)));
  }
  await auditEach(context, deeds);
}
