import { CookingPot } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { stationTexts as texts } from '#back-office/texts/stations.ts';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { stationSettingsApi } from '#shared/api/station-settings.ts';
import type { Station } from '#shared/api/stations.ts';
import { NewButton } from '../list-actions.tsx';
import { Reorder } from '../reorder.tsx';
import { RoutingCard } from './routing-card.tsx';
import { shelvesOf } from './shelves.ts';
import { StationCards } from './station-cards.tsx';
import { StationDialog } from './station-dialog.tsx';
import { useStations } from './use-stations.ts';

function Kitchen({ stations }: { stations: readonly Station[] }): ReactNode {
  const read = useRead(stationSettingsApi.routing, {}, { topics: ['settings', 'menu'] });
  return (
    <Loaded read={read}>
      {(routing) => {
        const kitchen = { stations, shelves: shelvesOf(routing) };
        return (
          <>
            <StationCards {...kitchen} />
            <RoutingCard {...kitchen} />
          </>
        );
      }}
    </Loaded>
  );
}

export default function Stations(): ReactNode {
  const read = useStations();
  const actions = (
    <>
      <Reorder
        title={texts.reorder}
        items={read.data ?? []}
        save={(ids) => call(stationSettingsApi.reorder, { ids })}
      />
      <NewButton editor={StationDialog} />
    </>
  );
  return (
    <Page title={texts.title} lead={texts.lead} actions={actions}>
      <Loaded read={read}>
        {(stations) =>
          stations.length === 0 ? (
            <Empty icon={CookingPot} title={texts.empty} text={texts.emptyDetail} />
          ) : (
            <Kitchen stations={stations} />
          )
        }
      </Loaded>
    </Page>
  );
}
