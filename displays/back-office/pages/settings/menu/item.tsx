import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { useRead } from '#back-office/api/use-read.ts';
import { Pours } from '#back-office/pages/inventory/pours.tsx';
import { menuTexts } from '#back-office/texts/menu.ts';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { Refused } from '#kit/api/request.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { menuItemsApi } from '#shared/api/menu.ts';
import { GroupList } from './group-list.tsx';
import { ItemForm } from './item-form.tsx';
import { ItemSummary } from './item-summary.tsx';
import { ItemSupply } from './item-supply.tsx';
import { OptionList } from './option-list.tsx';
import { MENU_PATH, MENU_TRAIL } from './paths.ts';
import styles from './item.module.css';

const texts = menuTexts.item;

export default function Item(): ReactNode {
  const { id = '' } = useParams();
  const read = useRead(menuItemsApi.read, { id }, { topics: ['menu', 'soldOut'] });

  if (read.error instanceof Refused && read.error.status === 404) {
    return (
      <Page title={texts.title} trail={MENU_TRAIL}>
        <Empty icon={SearchX} title={texts.missing} text={texts.missingDetail}>
          <Link className={buttonLook({ size: 'small' })} to={MENU_PATH}>
            {texts.back}
          </Link>
        </Empty>
      </Page>
    );
  }
  return (
    <Page title={read.data?.title ?? texts.title} trail={MENU_TRAIL}>
      <Loaded read={read}>
        {(item) => (
          <div key={item.id} className={styles.columns}>
            <ItemSummary item={item} />
            <div className={styles.stack}>
              <ItemForm item={item} />
              <OptionList item={item} kind="variants" />
              <OptionList item={item} kind="addons" />
              <GroupList item={item} />
              <ItemSupply item={item} onChanged={() => void read.mutate()} />
              <Pours item={item} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
