import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '#kit/api/request.ts';
import { texts as kitTexts } from '#kit/texts.ts';
import { Button } from '#kit/ui/button.tsx';
import { Loading, Placard } from '#kit/ui/placard.tsx';
import { Screen, type CrossLink } from './frame/screen.tsx';
import { READ_SHOP } from './live.ts';
import { useLastKnown } from './offline/use-last-known.ts';
import { ShiftButton } from './shifts/shift-button.tsx';
import { Shifts } from './shifts/shifts.tsx';
import { texts } from './texts.ts';
import { ClosedTill } from './till/closed-till.tsx';
import { Till } from './till/till.tsx';

interface TillScreenProps {
  ordersLink: CrossLink;
  /** Ends the top bar, where the screen has no shell around it. */
  account?: ReactNode;
}

export function TillScreen({ ordersLink, account = <ShiftButton /> }: TillScreenProps): ReactNode {
  const { data: shop, error, reread } = useLastKnown(READ_SHOP);
  let body: ReactNode;
  if (shop?.notSelling) body = <ClosedTill why={shop.notSelling} {...{ shop, ordersLink, account }} />;
  else if (shop) body = <Till {...{ shop, reread, ordersLink, account }} />;
  else if (error) {
    body = (
      <Placard icon={TriangleAlert} level={1} title={texts.till.loadFailed} text={messageOf(error)}>
        <Button onClick={reread}>{kitTexts.retry}</Button>
      </Placard>
    );
  } else body = <Loading />;
  return (
    <Screen closed={Boolean(shop?.notSelling)}>
      <Shifts settings={shop} />
      {body}
    </Screen>
  );
}
