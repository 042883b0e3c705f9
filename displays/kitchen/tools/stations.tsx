import { useEffect, type ReactNode } from 'react';
import { useLiveRead } from '#kit/live/use-live-read.ts';
import { stationsApi, type Station } from '#shared/api/stations.ts';
import { live, setPost, usePost } from '../kitchen-feed.ts';
import { keptStation } from '../remembered-station.ts';
import { turnTo } from '../wall-state.ts';
import { Choice } from './dialog.tsx';
import { toolTexts } from './texts.ts';

const STATIONS = { endpoint: stationsApi.list, sent: {}, topics: ['settings'] } as const;

/** By id or by title. A screen that asks for no known station shows everything. */
function standAt(wanted: string | null, stations: readonly Station[]): void {
  const station = stations.find(
    ({ id, title }) => id === wanted || title.toLowerCase() === wanted?.toLowerCase(),
  );
  const stationed = { stationId: station?.id ?? null, stations };
  keptStation.write(stationed);
  setPost(stationed);
}

let inAddress = new URLSearchParams(location.search).get('station');

/** Keeps the screen at its station as the owner changes the list. */
export function useStations(): void {
  const { data: stations } = useLiveRead(live, STATIONS);
  useEffect(() => {
    if (!stations) return;
    standAt(inAddress ?? usePost.getState().stationId, stations);
    // From here on it is followed by its id, through a change of name.
    if (usePost.getState().stationId !== null) inAddress = null;
  }, [stations]);
}

export function StationChoices({ onChosen }: { onChosen: () => void }): ReactNode {
  const { stationId, stations } = usePost();
  const choose = (id: string | null): void => {
    // Else the next reload would undo the choice.
    const address = new URL(location.href);
    address.searchParams.delete('station');
    history.replaceState(history.state, '', address.href);
    inAddress = null;
    standAt(id, stations);
    turnTo(0);
    onChosen();
  };
  return (
    <>
      <Choice
        title={toolTexts.expo}
        detail={toolTexts.expoHint}
        chosen={stationId === null}
        onChoose={() => choose(null)}
      />
      {stations.map(({ id, title }) => (
        <Choice key={id} title={<bdi>{title}</bdi>} chosen={id === stationId} onChoose={() => choose(id)} />
      ))}
    </>
  );
}
