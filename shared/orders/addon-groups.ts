import type { AddonGroup } from '#shared/api/menu-item.ts';

function pickedFrom({ addonIds }: AddonGroup, picked: readonly string[]): number {
  return addonIds.filter((id) => picked.includes(id)).length;
}

/** "choose 1", "choose up to 2" */
export function ruleOf({ min, max }: AddonGroup): string {
  if (max === null) return min === 0 ? 'choose any' : `choose at least ${min}`;
  if (min === max) return `choose ${min}`;
  return min === 0 ? `choose up to ${max}` : `choose ${min} to ${max}`;
}

/** The first group with too few picked, or too many. */
export function unmetGroup(groups: readonly AddonGroup[], picked: readonly string[]): AddonGroup | undefined {
  return groups.find((group) => {
    const count = pickedFrom(group, picked);
    return count < group.min || count > (group.max ?? count);
  });
}

export interface AddonSection<Addon> {
  /** Undefined for the add-ons that are in none. */
  group: AddonGroup | undefined;
  addons: Addon[];
}

/** As a guest is offered them: group by group, then the rest. */
export function addonSections<Addon extends { id: string }>(item: {
  addons: readonly Addon[];
  addonGroups: readonly AddonGroup[];
}): AddonSection<Addon>[] {
  const groupOf = ({ id }: Addon): AddonGroup | undefined =>
    item.addonGroups.find(({ addonIds }) => addonIds.includes(id));
  return [...item.addonGroups, undefined]
    .map((group) => ({ group, addons: item.addons.filter((addon) => groupOf(addon) === group) }))
    .filter(({ addons }) => addons.length > 0);
}

const takesOne = (group: AddonGroup | undefined): group is AddonGroup => group?.max === 1;

/** Where a group takes only one, a pick replaces the one before it. */
export function afterTap(picked: readonly string[], id: string, group: AddonGroup | undefined): string[] {
  if (picked.includes(id)) return picked.filter((each) => each !== id);
  return [...picked.filter((each) => !(takesOne(group) && group.addonIds.includes(each))), id];
}

/** How an add-on's control looks. A radio cannot be unticked, so only a group that needs its one pick has them. */
export function controlFor(
  picked: readonly string[],
  id: string,
  group: AddonGroup | undefined,
): { type: 'radio' | 'checkbox'; name: string; checked: boolean; disabled: boolean } {
  const checked = picked.includes(id);
  const isFull = group !== undefined && pickedFrom(group, picked) >= (group.max ?? Infinity);
  return {
    type: takesOne(group) && group.min === 1 ? 'radio' : 'checkbox',
    name: group?.id ?? 'addons',
    checked,
    disabled: isFull && !checked && !takesOne(group),
  };
}
