import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { menuTexts } from '#back-office/texts/menu.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Toolbar } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import type { MenuItem } from '#shared/api/menu-item.ts';
import { addonGroupsApi } from '#shared/api/menu.ts';
import { ruleOf } from '#shared/orders/addon-groups.ts';
import { EntryActions } from '../list-actions.tsx';
import { GroupDialog } from './group-dialog.tsx';
import styles from './option-list.module.css';

const texts = menuTexts.groups;

export function GroupList({ item }: { item: MenuItem }): ReactNode {
  const [adding, setAdding] = useState(false);
  const { id: itemId, addons, addonGroups } = item;
  if (addons.length + addonGroups.length === 0) return null;
  return (
    <Card title={texts.title} hint={texts.hint}>
      <div>
        {addonGroups.length > 0 && (
          <ul className={styles.list} aria-label={texts.title}>
            {addonGroups.map((group) => (
              <li key={group.id}>
                <span className={styles.title}>
                  <bdi>{group.title}</bdi> <Badge>{ruleOf(group)}</Badge>
                  <bdi className={styles.members}>
                    {addons.flatMap(({ id, title }) => (group.addonIds.includes(id) ? title : [])).join(', ')}
                  </bdi>
                </span>
                <EntryActions
                  entry={{ item, group }}
                  name={group.title}
                  editor={GroupDialog}
                  texts={texts}
                  remove={() => call(addonGroupsApi.delete, { itemId, id: group.id })}
                />
              </li>
            ))}
          </ul>
        )}
        <Toolbar>
          <Button size="small" icon={Plus} onClick={() => setAdding(true)}>
            {texts.add}
          </Button>
        </Toolbar>
      </div>
      {adding && <GroupDialog entry={{ item }} onClose={() => setAdding(false)} />}
    </Card>
  );
}
