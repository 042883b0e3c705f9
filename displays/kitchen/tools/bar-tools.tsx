import { Ban, CookingPot, Keyboard, ListOrdered, Undo2, type LucideIcon } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { SoldOutList } from '#kit/sold-out/sold-out-list.tsx';
import { soldOutTexts } from '#kit/sold-out/texts.ts';
import { Button } from '#kit/ui/button.tsx';
import { live, usePost } from '../kitchen-feed.ts';
import { texts } from '../texts.ts';
import { Quantities } from './all-day.tsx';
import { Dialog } from './dialog.tsx';
import { RecallChoices } from './recall.tsx';
import { switchLegend, useShown, type DialogName } from './shown.ts';
import { StationChoices, useStations } from './stations.tsx';
import { toolTexts } from './texts.ts';
import styles from '../kitchen-bar.module.css';

const TITLES = {
  quantities: toolTexts.quantitiesTitle,
  recall: toolTexts.recallTitle,
  station: toolTexts.stationTitle,
  soldOut: soldOutTexts.title,
};

interface BarToolsProps {
  kitchenTools: boolean;
  soldOut: boolean;
  viewOnly: boolean;
}

export function BarTools({ kitchenTools, soldOut, viewOnly }: BarToolsProps): ReactNode {
  useStations();
  const { stationId, stations } = usePost();
  const station = stations.find(({ id }) => id === stationId)?.title ?? toolTexts.expo;
  const { dialog, legend } = useShown();
  const opener = useRef<HTMLElement | null>(null);
  const close = (): void => {
    opener.current = null;
    useShown.setState({ dialog: null });
  };
  const giveUp = (): void => {
    // Chromium 69 does not give the focus back by itself.
    opener.current?.focus();
    close();
  };
  const button = (name: DialogName, icon: LucideIcon, face: string, label = face): ReactNode => (
    <Button
      className={styles.tool}
      icon={icon}
      aria-label={label}
      data-tool={name}
      onClick={({ currentTarget }) => {
        opener.current = currentTarget;
        useShown.setState({ dialog: name });
      }}
    >
      {face}
    </Button>
  );
  return (
    <>
      {stations.length > 0 && button('station', CookingPot, station, toolTexts.station(station))}
      {button('quantities', ListOrdered, texts.viewQuantities)}
      {kitchenTools && !viewOnly && button('recall', Undo2, texts.recall)}
      {soldOut && !viewOnly && button('soldOut', Ban, soldOutTexts.title)}
      {kitchenTools && (
        <Button
          className={styles.tool}
          icon={Keyboard}
          data-tool="keys"
          aria-label={toolTexts.keysTitle}
          aria-pressed={Boolean(legend)}
          onClick={switchLegend}
        />
      )}
      {dialog && (
        <Dialog title={TITLES[dialog]} onClose={giveUp}>
          {dialog === 'quantities' && <Quantities />}
          {dialog === 'recall' && <RecallChoices onChosen={close} />}
          {dialog === 'station' && <StationChoices onChosen={close} />}
          {dialog === 'soldOut' && <SoldOutList live={live} />}
        </Dialog>
      )}
    </>
  );
}
