import type { ReactNode } from 'react';
import { menuTexts } from '#back-office/texts/menu.ts';
import { Fields } from '#back-office/ui/fields.tsx';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import type { AddonGroup, MenuItem } from '#shared/api/menu-item.ts';
import { addonGroupsApi } from '#shared/api/menu.ts';
import type { EditorProps } from '../list-actions.tsx';
import { idsIn, TickList } from './tick-list.tsx';

const texts = menuTexts.groups;

/** A group with its item. One with no `group` is yet to be added. */
export interface GroupEntry {
  item: MenuItem;
  group?: AddonGroup;
}

function GroupForm({ item, group, onClose }: GroupEntry & { onClose: () => void }): ReactNode {
  const form = useForm(() => ({
    title: group?.title ?? '',
    min: group ? String(group.min || '') : '1',
    max: group ? String(group.max ?? '') : '1',
    addonIds: group?.addonIds.join() ?? '',
  }));
  const taken = item.addonGroups.flatMap(({ id, addonIds }) => (id === group?.id ? [] : addonIds));
  const free = item.addons.filter(({ id }) => !taken.includes(id));
  const addonIds = idsIn(form.values.addonIds);
  const sent = { itemId: item.id, ...form.values, addonIds };
  return (
    <FormDialog
      title={group ? texts.update : texts.add}
      check={(element) => form.check(addonGroupsApi.add.input, element, { addonIds })}
      save={() =>
        group ? call(addonGroupsApi.update, { id: group.id, ...sent }) : call(addonGroupsApi.add, sent)
      }
      onClose={onClose}
    >
      <TextField
        label={menuTexts.fields.title}
        hint={texts.titleHint}
        autoComplete="off"
        autoFocus
        {...form.field('title')}
      />
      <Fields>
        <TextField label={texts.min} hint={texts.minHint} inputMode="numeric" {...form.field('min')} />
        <TextField label={texts.max} hint={texts.maxHint} inputMode="numeric" {...form.field('max')} />
      </Fields>
      <TickList
        legend={texts.addons}
        hint={free.length === 0 ? texts.allGrouped : undefined}
        options={free}
        {...form.field('addonIds')}
        onChange={(ticked) => form.set({ addonIds: ticked })}
      />
    </FormDialog>
  );
}

export function GroupDialog({ entry, onClose }: EditorProps<GroupEntry>): ReactNode {
  return entry && <GroupForm {...entry} onClose={onClose} />;
}
