import {
  ChefHat,
  CircleCheck,
  ClipboardList,
  LayoutDashboard,
  Store,
  Tablet,
  Tv,
  Unplug,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Read } from '#back-office/api/use-read.ts';
import { WAYS } from '#back-office/health/problems.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { healthTexts } from '#back-office/texts/health.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { hubNow } from '#kit/live/hub-clock.ts';
import { Badge } from '#kit/ui/badge.tsx';
import type { SeenScreen } from '#shared/api/health.ts';
import { CardLink, NoRows, Row, Rows } from './rows.tsx';

const texts = healthTexts.screens;
const ICONS = {
  till: Store,
  kitchen: ChefHat,
  board: Tv,
  customer: Tablet,
  orders: ClipboardList,
  office: LayoutDashboard,
};

function ScreenRow({ screen }: { screen: SeenScreen }): ReactNode {
  const { kind, tillLetter, userName, address, connected, since } = screen;
  const { date, time, dateTime } = useStore();
  const when = date(since) === date(hubNow()) ? time(since) : dateTime(since);
  const state = connected ? (
    <Badge tone="good" icon={CircleCheck}>
      {texts.connected}
    </Badge>
  ) : (
    <Badge icon={Unplug}>{texts.gone}</Badge>
  );
  return (
    <Row icon={ICONS[kind]} title={[texts.kinds[kind], tillLetter].filter(Boolean).join(' ')} state={state}>
      <bdi>{userName}</bdi> ·{' '}
      {[address, (connected ? texts.since : texts.lastSeen)(when)].filter(Boolean).join(' · ')}
    </Row>
  );
}

export function ScreensCard({ read }: { read: Read<SeenScreen[]> }): ReactNode {
  return (
    <Card title={texts.title} actions={<CardLink to={WAYS.screens.path}>{texts.add}</CardLink>} flush>
      <Loaded read={read}>
        {(screens) =>
          screens.length === 0 ? (
            <NoRows>{texts.none}</NoRows>
          ) : (
            <Rows>
              {screens.map((screen) => (
                <ScreenRow key={screen.id} screen={screen} />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Card>
  );
}
