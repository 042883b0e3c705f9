import type { Reader } from '#core/db/reader.ts';
import type { CategoryRow, MenuItemRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import { inSteps } from '#core/in-steps.ts';
import { listed } from '#restaurant/listed.ts';
import { BLANK_ITEM } from '#restaurant/menu/edit-items.ts';
import { MENU } from '#restaurant/menu/read-menu.ts';
import { readStore } from '#restaurant/settings/store.ts';
import { readPortionsLeft } from '#restaurant/sold-out/portions.ts';
import { allergenList, ALLERGENS } from '#shared/allergens.ts';
import type { ImportAsked } from '#shared/api/imports.ts';
import { formatMoney, fromMenuPrice, type MenuPrice } from '#shared/money/money.ts';
import { keyOf, onOneLine } from '../cells/words.ts';
import type { Findings } from '../findings.ts';
import { changesTo, isEmpty, Plan } from '../plan.ts';
import type { Dish } from './dish.ts';
import { matchDishes } from './match-dishes.ts';
import { OptionPlanner } from './plan-options.ts';
import { endOf } from './shelf.ts';
import { TaxBook } from './tax-book.ts';

/** The menu as it stands, and the plan so far. */
interface Desk {
  plan: Plan;
  taxes: TaxBook;
  options: OptionPlanner;
  categoryOf: (item: MenuItemRow) => string;
  categoryNamed: (title: string) => string;
  show: (price: MenuPrice) => string;
}

function categoriesAt(known: CategoryRow[], plan: Plan): Pick<Desk, 'categoryOf' | 'categoryNamed'> {
  const byId = new Map(known.map((category) => [category.id, category]));
  const byTitle = new Map(known.toReversed().map((category) => [keyOf(category.title), category]));
  const place = endOf(known);
  return {
    categoryOf: ({ categoryId }) => byId.get(categoryId ?? '')?.title ?? '',
    categoryNamed(title) {
      const category = byTitle.get(keyOf(title)) ?? place(title);
      if (!byId.has(category.id)) plan.add('categories', category);
      byId.set(category.id, category);
      byTitle.set(keyOf(title), category);
      return category.id;
    },
  };
}

/** What a dish would change in an item. Another spelling of the same thing is no change. */
function changesFor(dish: Dish, item: MenuItemRow, desk: Desk): Partial<MenuItemRow> {
  const { row, category } = dish;
  const priceAfter = (said: MenuPrice | undefined, was: MenuPrice | null): MenuPrice | undefined =>
    said !== undefined && was !== null && desk.show(said) === desk.show(was) ? undefined : said;
  const isRenamed = dish.id === item.id && dish.title !== onOneLine(item.title);
  const isMoved = category !== undefined && keyOf(category) !== keyOf(desk.categoryOf(item));
  return changesTo(item, {
    title: isRenamed ? dish.title : undefined,
    categoryId: isMoved ? desk.categoryNamed(category) : undefined,
    price: priceAfter(dish.price ?? desk.options.priceOnTile(dish, item.id), item.price),
    netPrice: priceAfter(dish.netPrice, item.netPrice),
    taxIds: desk.taxes.idsOf(dish.taxes, row, item.taxIds),
    takeawayTaxIds: dish.takeawayTaxes && desk.taxes.idsOf(dish.takeawayTaxes, row, item.takeawayTaxIds),
    deliveryTaxIds: dish.deliveryTaxes && desk.taxes.idsOf(dish.deliveryTaxes, row, item.deliveryTaxIds),
    allergens: dish.hasOtherAllergens
      ? ALLERGENS.filter((each) => dish.allergens?.includes(each) || item.allergens.includes(each))
      : dish.allergens,
    noPreparation: dish.noPreparation,
    openPrice: dish.openPrice,
    // The owner sells it too, so it must not leave with the sample restaurant.
    sample: dish.id === item.id && item.sample,
  });
}

const yesOrNo = (isSo: boolean): string => (isSo ? 'yes' : 'no');

const WORDS: [keyof MenuItemRow, string, (item: MenuItemRow, desk: Desk) => string][] = [
  ['title', 'Name', ({ title }) => title],
  ['categoryId', 'Category', (item, desk) => desk.categoryOf(item) || 'none'],
  ['price', 'Price', ({ price }, desk) => desk.show(price)],
  ['netPrice', 'Net price', ({ netPrice }, desk) => (netPrice === null ? 'none' : desk.show(netPrice))],
  ['taxIds', 'Taxes', ({ taxIds }, desk) => desk.taxes.describe(taxIds)],
  ['takeawayTaxIds', 'Takeaway taxes', (item, desk) => desk.taxes.describe(item.takeawayTaxIds)],
  ['deliveryTaxIds', 'Delivery taxes', (item, desk) => desk.taxes.describe(item.deliveryTaxIds)],
  ['allergens', 'Allergens', ({ allergens }) => allergenList(allergens) || 'none'],
  ['noPreparation', 'No preparation', ({ noPreparation }) => yesOrNo(noPreparation)],
  ['sample', 'Sample', ({ sample }) => yesOrNo(sample)],
  ['openPrice', 'Open price', ({ openPrice }) => yesOrNo(openPrice)],
];

function inWords(
  changes: Partial<MenuItemRow>,
  was: MenuItemRow | undefined,
  now: MenuItemRow,
  desk: Desk,
): string[] {
  return WORDS.filter(([field]) => field in changes).map(
    ([, label, words]) => `${label}: ${was ? `${words(was, desk)} → ` : ''}${words(now, desk)}`,
  );
}

/** Adds what is new and changes what differs. Nothing is ever removed. */
export async function planMenu(
  db: Reader,
  dishes: readonly Dish[],
  asked: ImportAsked,
  findings: Findings,
): Promise<Plan> {
  const plan = new Plan([...MENU.from, 'supplies']);
  const { currency } = await readStore(db);
  const show = (price: MenuPrice): string => formatMoney(fromMenuPrice(price, currency), currency);
  const desk: Desk = {
    plan,
    show,
    ...categoriesAt(await listed(db, 'categories'), plan),
    taxes: new TaxBook(await listed(db, 'taxes'), asked.taxes, plan, findings),
    options: new OptionPlanner(await listed(db, 'menuOptions'), await listed(db, 'addonGroups'), plan, show),
  };
  await desk.taxes.meet(dishes);
  const items = await listed(db, 'menuItems');
  const matches = matchDishes(dishes, items, desk.categoryOf);
  const portions = await readPortionsLeft(db);
  const supplied = new Set((await db.findAll('supplies', {}, 'id')).map(({ id }) => id));
  const place = endOf(items);

  const planDish = (dish: Dish): void => {
    const was = matches.get(dish);
    const price = dish.price ?? dish.variants[0]?.price ?? (0 as MenuPrice);
    const item = was ?? { ...place(dish.title), ...BLANK_ITEM, image: null, price };
    const changes = changesFor(dish, item, desk);
    const now = { ...item, ...changes };
    const isRestocked = dish.soldOut !== undefined && dish.soldOut !== (portions.get(item.id) === 0);
    const action = was ? (isEmpty(changes) && !isRestocked ? 'unchanged' : 'update') : 'create';
    plan.tell(dish.row, dish.title, action, [
      !was && dish.variants[0]?.row !== dish.row && show(price),
      ...inWords(changes, was, now, desk),
      isRestocked && (dish.soldOut ? 'Sold out' : 'Back on sale'),
    ]);

    if ('price' in changes && dish.variants.length === 0 && desk.options.hasVariants(item.id))
      findings.leaveOut(
        dish.row,
        `${dish.title}: Its variants keep their prices. Give each a row to change them.`,
      );
    if (was) plan.edit('menuItems', was.id, changes);
    else plan.add('menuItems', now);
    if (isRestocked) {
      const countdown = dish.soldOut ? { id: newId(), from: 0 } : null;
      if (supplied.has(item.id)) plan.edit('supplies', item.id, { countdown });
      else plan.add('supplies', { id: item.id, countdown });
    }
    const hasNewOptions = desk.options.planFor(dish, item.id);
    plan.counts[action === 'unchanged' && hasNewOptions ? 'update' : action] += 1;
  };
  for await (const step of inSteps(dishes)) step.forEach(planDish);
  return plan;
}
