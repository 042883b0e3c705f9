import type { AddonGroupRow, MenuOptionRow } from '#core/db/tables.ts';
import { groupBy } from '#shared/group-by.ts';
import type { MenuPrice } from '#shared/money/money.ts';
import { keyOf } from '../cells/words.ts';
import type { Action, Plan } from '../plan.ts';
import type { Dish, DishGroup, DishOption } from './dish.ts';
import { endOf } from './shelf.ts';

/** Adds a dish's variants, add-ons and groups to its item, and changes those it has. It removes none. */
export class OptionPlanner {
  private readonly options: Map<string, MenuOptionRow[]>;
  private readonly groups: Map<string, AddonGroupRow[]>;
  private readonly placeOption: ReturnType<typeof endOf>;
  private readonly placeGroup: ReturnType<typeof endOf>;
  private readonly plan: Plan;
  private readonly show: (price: MenuPrice) => string;

  constructor(
    options: MenuOptionRow[],
    groups: AddonGroupRow[],
    plan: Plan,
    show: (price: MenuPrice) => string,
  ) {
    this.options = groupBy(options, ({ menuItemId }) => menuItemId);
    this.groups = groupBy(groups, ({ menuItemId }) => menuItemId);
    this.placeOption = endOf(options);
    this.placeGroup = endOf(groups);
    this.plan = plan;
    this.show = show;
  }

  hasVariants(itemId: string): boolean {
    return this.options.get(itemId)?.some(({ kind }) => kind === 'variant') ?? false;
  }

  /** A tile shows the price of the variant that the till preselects. */
  priceOnTile({ variants: [first] }: Dish, itemId: string): MenuPrice | undefined {
    const held = this.options.get(itemId)?.find(({ kind }) => kind === 'variant');
    return first && (!held || keyOf(held.title) === keyOf(first.title)) ? first.price : undefined;
  }

  /** Answers whether anything changes. */
  planFor(dish: Dish, menuItemId: string): boolean {
    if (dish.variants.length + dish.addons.length === 0) return false;
    const held = groupBy(this.options.get(menuItemId) ?? [], ({ kind, title }) => kind + keyOf(title));
    const planOne = (
      kind: MenuOptionRow['kind'],
      { row, title, price }: DishOption,
    ): { id: string; action: Action } => {
      const was = held.get(kind + keyOf(title))?.shift();
      const option = was ?? { ...this.placeOption(title), menuItemId, kind, price };
      const isRepriced = this.show(option.price) !== this.show(price);
      if (!was) this.plan.add('menuOptions', option);
      else if (isRepriced) this.plan.edit('menuOptions', was.id, { price });
      const action = was ? (isRepriced ? 'update' : 'unchanged') : 'create';
      const detail = isRepriced
        ? `${this.show(option.price)} → ${this.show(price)}`
        : !was && this.show(price);
      this.plan.tell(row, `${dish.title} ${kind === 'addon' ? `+ ${title}` : `(${title})`}`, action, [
        detail,
      ]);
      return { id: option.id, action };
    };
    const variants = dish.variants.map((variant) => planOne('variant', variant));
    const addons = dish.addons.map((addon) => ({ ...addon, ...planOne('addon', addon) }));
    const isRegrouped = this.planGroups(dish.title, menuItemId, addons);
    return isRegrouped || [...variants, ...addons].some(({ action }) => action !== 'unchanged');
  }

  private planGroups(
    name: string,
    menuItemId: string,
    addons: (Dish['addons'][number] & { id: string })[],
  ): boolean {
    const before = this.groups.get(menuItemId) ?? [];
    const groups = before.map((group) => ({ ...group }));
    const isNamed = (group: AddonGroupRow, { title }: DishGroup): boolean =>
      keyOf(group.title) === keyOf(title);
    const limited = new Set<AddonGroupRow>();
    let isChanged = false;
    for (const { id, row, title, group: asked } of addons) {
      if (!asked) continue;
      const holder = groups.find(({ addonIds }) => addonIds.includes(id));
      const group = (holder && isNamed(holder, asked)
        ? holder
        : groups.find((each) => isNamed(each, asked))) ?? {
        ...this.placeGroup(asked.title),
        menuItemId,
        min: asked.min,
        max: asked.max,
        addonIds: [],
      };
      // A group's first row gives its limits, so that the others may leave them blank.
      const limits = limited.has(group) ? group : asked;
      limited.add(group);
      if (holder === group && limits.min === group.min && limits.max === group.max) continue;
      if (!groups.includes(group)) groups.push(group);
      if (holder !== group) {
        if (holder) holder.addonIds = holder.addonIds.filter((each) => each !== id);
        group.addonIds = [...group.addonIds, id];
      }
      Object.assign(group, { min: limits.min, max: limits.max });
      this.plan.tell(row, `${name} + ${title}`, 'update', [`In the group ${group.title}`]);
      isChanged = true;
    }
    for (const [index, group] of isChanged ? groups.entries() : []) {
      const { id, min, max, addonIds } = group;
      if (index < before.length) this.plan.edit('addonGroups', id, { min, max, addonIds });
      else this.plan.add('addonGroups', group);
    }
    return isChanged;
  }
}
