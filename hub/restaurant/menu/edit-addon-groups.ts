import type { Reader } from '#core/db/reader.ts';
import type { AddonGroupRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Added, Done, Received } from '#shared/api/endpoint.ts';
import type { addonGroupsApi } from '#shared/api/menu.ts';
import { Refusal } from '#shared/refusal.ts';
import { OwnersList, type NewListed } from '../listed.ts';
import { menuItems } from './lists.ts';
import { readMenu } from './read-menu.ts';

type GroupForm = Received<typeof addonGroupsApi.add>;

const groupsOf = (itemId: string): OwnersList<'addonGroups'> =>
  new OwnersList('addonGroups', 'Addon group', (row) => row.menuItemId === itemId);

async function checked(
  db: Reader,
  form: GroupForm,
  before?: AddonGroupRow,
): Promise<NewListed<'addonGroups'>> {
  const item = (await readMenu(db)).items.get(form.itemId);
  if (!item) throw menuItems.missing();
  const addonIds = [...new Set(form.addonIds)];
  for (const addonId of addonIds) {
    const addon = item.addons.find(({ id }) => id === addonId);
    if (!addon) throw new Refusal(400, `${item.title} has no such add-on. It may have been deleted.`);
    const other = item.addonGroups.find(
      (group) => group.id !== before?.id && group.addonIds.includes(addonId),
    );
    if (other) throw new Refusal(400, `${addon.title} is already in ${other.title}.`);
  }
  const min = (form.min === undefined ? before?.min : form.min) ?? 0;
  const max = (form.max === undefined ? before?.max : form.max) ?? null;
  if (max !== null && min > max)
    throw new Refusal(400, `The minimum, ${min}, is more than the maximum, ${max}.`);
  if (min > addonIds.length)
    throw new Refusal(400, `A guest cannot choose ${min} from a group of ${addonIds.length}.`);
  return { menuItemId: item.id, title: form.title, min, max, addonIds };
}

export async function addAddonGroup({ db }: CommandContext, form: GroupForm): Promise<Added> {
  return groupsOf(form.itemId).add(db, await checked(db, form));
}

export async function updateAddonGroup(
  { db }: CommandContext,
  { id, ...form }: Received<typeof addonGroupsApi.update>,
): Promise<Done> {
  const groups = groupsOf(form.itemId);
  return groups.update(db, id, await checked(db, form, await groups.get(db, id)));
}

export function deleteAddonGroup(
  { db }: CommandContext,
  { itemId, id }: Received<typeof addonGroupsApi.delete>,
): Promise<Done> {
  return groupsOf(itemId).archive(db, id);
}
