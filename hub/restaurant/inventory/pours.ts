import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import type { PourRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received, ReplyOf } from '#shared/api/endpoint.ts';
import type { inventoryApi, Serving } from '#shared/api/inventory.ts';
import type { MenuItem } from '#shared/api/menu-item.ts';
import { Refusal } from '#shared/refusal.ts';
import { readMenu } from '../menu/read-menu.ts';
import { stockNamed, stocksByName } from './stocks.ts';

const POURS: Derived<ReadonlyMap<string, PourRow>> = {
  from: ['pours'],
  read: async (db) => new Map((await db.findAll('pours', {}, 'id')).map((pour) => [pour.id, pour])),
};

/** By the id of the menu item or variant. */
export function readPours(db: Reader): Promise<ReadonlyMap<string, PourRow>> {
  return db.recall(POURS);
}

const isAlcohol = ({ categoryTitle }: MenuItem): boolean => /alch?ohol/i.test(categoryTitle ?? '');
const servingsOf = (item: MenuItem): Pick<Serving, 'id' | 'title'>[] => [item, ...item.variants];

async function allItems(db: Reader): Promise<MenuItem[]> {
  return [...(await readMenu(db)).items.values()];
}

export async function alcoholItems(db: Reader): Promise<MenuItem[]> {
  return (await allItems(db)).filter(isAlcohol);
}

export async function listPours(db: Reader): Promise<ReplyOf<typeof inventoryApi.pours>> {
  const pours = await readPours(db);
  const names = new Map((await stocksByName(db)).map(({ id, name }) => [id, name]));
  const servingView = ({ id, title }: Pick<Serving, 'id' | 'title'>): Serving => {
    const pour = pours.get(id);
    const stock = pour && names.get(pour.stockId);
    return { id, title, pour: pour && stock ? { stock, ml: pour.ml } : null };
  };
  const items = (await allItems(db))
    .filter((item) => isAlcohol(item) || servingsOf(item).some(({ id }) => pours.has(id)))
    .map((item) => ({ ...servingView(item), variants: item.variants.map(servingView) }));
  return { items, stocks: [...names.values()] };
}

export async function setPour(
  { db }: CommandContext,
  { id, stock, ml }: Received<typeof inventoryApi.setPour>,
): Promise<Done> {
  if (!(await allItems(db)).flatMap(servingsOf).some((serving) => serving.id === id))
    throw new Refusal(404, 'Menu item or variant not found. It may have been deleted.');
  const { id: stockId } = await stockNamed(db, stock);
  const before = await db.find('pours', id);
  if (before?.stockId !== stockId || before.ml !== ml) {
    // Written whole, so that a merge never pairs one side's stock with the other side's measure.
    if (before) await db.delete('pours', id);
    await db.insert('pours', { id, stockId, ml });
  }
  return { message: 'Pour saved.' };
}

export async function removePour({ db }: CommandContext, { id }: { id: string }): Promise<Done> {
  if (!(await db.find('pours', id))) throw new Refusal(404, 'Pour not found. It may have been removed.');
  await db.delete('pours', id);
  return { message: 'Pour removed.' };
}
