import { useRef, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { waysIn } from '#back-office/pages/screens/ways-in.ts';
import { stationTexts as texts } from '#back-office/texts/stations.ts';
import { CardGrid, CardItem } from '#back-office/ui/card.tsx';
import { CopyButton } from '#back-office/ui/copy-button.tsx';
import { call } from '#kit/api/call.ts';
import { servedBy } from '#kit/api/served-by.ts';
import { hubApi } from '#shared/api/hub.ts';
import { printersApi } from '#shared/api/printers.ts';
import { stationSettingsApi } from '#shared/api/station-settings.ts';
import type { Station } from '#shared/api/stations.ts';
import { printersFor } from '#shared/paper/printers-for.ts';
import { EntryActions } from '../list-actions.tsx';
import { countAt, type Shelf } from './shelves.ts';
import { StationDialog } from './station-dialog.tsx';
import device from '../device-card.module.css';
import styles from './stations.module.css';

const AT_HUB = servedBy === 'hub';

/** Not "localhost", which would lead the kitchen's own screen nowhere. */
function useOrigin(): string {
  const hub = useRead(hubApi.about, AT_HUB ? {} : null).data;
  return (hub && waysIn(hub, location)[0]?.origin) ?? location.origin;
}

interface ScreenCardProps {
  screen: Station;
  about: readonly string[];
  actions?: ReactNode;
}

function ScreenCard({ screen: { id, title }, about, actions }: ScreenCardProps): ReactNode {
  const address = new URL(`/kitchen/?station=${id}`, useOrigin()).href;
  const shown = useRef<HTMLAnchorElement>(null);
  return (
    <CardItem className={device.device}>
      <div>
        <h2>
          <bdi>{title}</bdi>
        </h2>
        {about.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <p className={styles.address}>
        {texts.screen}
        <a ref={shown} href={address} target="_blank" rel="noreferrer" translate="no">
          {address}
        </a>
      </p>
      <div className={device.actions}>
        <CopyButton label={texts.screenOf(title)} source={shown} />
        {actions}
      </div>
    </CardItem>
  );
}

export function StationCards({
  stations,
  shelves,
}: {
  stations: readonly Station[];
  shelves: readonly Shelf[];
}): ReactNode {
  const printers = useRead(printersApi.list, AT_HUB ? {} : null, { topics: ['printers'] }).data ?? [];
  function about({ id }: Station): string[] {
    const titles = printersFor(printers, id).map(({ title }) => title);
    return [texts.itemCount(countAt(shelves, id)), ...(titles.length > 0 ? [texts.printsAt(titles)] : [])];
  }
  return (
    <CardGrid label={texts.title} columnWidth={260}>
      {stations.map((station) => (
        <ScreenCard
          key={station.id}
          screen={station}
          about={about(station)}
          actions={
            <EntryActions
              entry={station}
              name={station.title}
              editor={StationDialog}
              texts={texts}
              remove={() => call(stationSettingsApi.delete, { id: station.id })}
            />
          }
        />
      ))}
      <ScreenCard screen={{ id: 'expo', title: texts.expo }} about={[texts.expoDetail]} />
    </CardGrid>
  );
}
