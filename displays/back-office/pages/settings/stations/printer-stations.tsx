import { useState, type ReactNode } from 'react';
import { stationTexts } from '#back-office/texts/stations.ts';
import { Fields } from '#back-office/ui/fields.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import { useStations } from './use-stations.ts';
import styles from './stations.module.css';

const texts = stationTexts.printer;

/** Nothing, in a restaurant that has no stations. */
export function StationsServed({ stationIds }: { stationIds: readonly string[] }): ReactNode {
  const stations = useStations().data;
  if (!stations || stations.length + stationIds.length === 0) return null;
  const titles = stations.filter(({ id }) => stationIds.includes(id)).map(({ title }) => title);
  return <p>{stationIds.length === 0 ? texts.everything : texts.serves(titles)}</p>;
}

interface FieldProps {
  value: readonly string[];
  onChange: (stationIds: string[]) => void;
}

export function StationsField({ value, onChange }: FieldProps): ReactNode {
  const stations = useStations().data;
  const [before] = useState(value);
  if (!stations || stations.length + before.length === 0) return null;
  // While it keeps one of these, the printer does not go back to printing everything.
  const deleted = before.filter((id) => !stations.some((station) => station.id === id));
  const choices = [...stations, ...deleted.map((id) => ({ id, title: texts.deleted }))];
  return (
    <fieldset className={styles.served}>
      <legend>{texts.legend}</legend>
      <Fields>
        {choices.map(({ id, title }) => (
          <Switch
            key={id}
            label={title}
            checked={value.includes(id)}
            onChange={(isOn) => onChange(isOn ? [...value, id] : value.filter((other) => other !== id))}
          />
        ))}
      </Fields>
      <small>{texts.hint}</small>
    </fieldset>
  );
}
