import { Check, ChevronRight, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { stationTexts } from '#back-office/texts/stations.ts';
import { Card } from '#back-office/ui/card.tsx';
import { call } from '#kit/api/call.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { SelectField } from '#kit/ui/field.tsx';
import { stationSettingsApi, type Routing } from '#shared/api/station-settings.ts';
import type { Station } from '#shared/api/stations.ts';
import { countAt, type Shelf } from './shelves.ts';
import styles from './stations.module.css';

const texts = stationTexts.routing;
const { routeCategory, routeItem } = stationSettingsApi;

interface PickerProps {
  subject: Routing['categories'][number];
  route: typeof routeCategory | typeof routeItem;
  /** What choosing no station means. */
  none: string;
  stations: readonly Station[];
}

function StationPicker({ subject: { id, title, stationId }, route, none, stations }: PickerProps): ReactNode {
  const { pending, change } = useChange();
  const [saving, setSaving] = useState('');
  return (
    <SelectField
      className={styles.picker}
      label={texts.stationFor(title)}
      value={pending ? saving : (stationId ?? '')}
      onChange={({ target: { value } }) =>
        change(() => {
          setSaving(value);
          return call(route, { id, stationId: value || null });
        })
      }
    >
      <option value="">{none}</option>
      {stations.map((station) => (
        <option key={station.id} value={station.id}>
          {station.title}
        </option>
      ))}
    </SelectField>
  );
}

function Unrouted({ count }: { count: number }): ReactNode {
  return (
    count > 0 && (
      <Badge tone="warn" icon={TriangleAlert}>
        {texts.unrouted(count)}
      </Badge>
    )
  );
}

function ShelfRow({ shelf, stations }: { shelf: Shelf; stations: readonly Station[] }): ReactNode {
  const { category, items } = shelf;
  const [isOpen, setOpen] = useState(false);
  const usual = stations.find(({ id }) => id === category?.stationId);
  const exceptions = usual ? items.filter(({ madeAt }) => madeAt !== usual.id).length : 0;
  return (
    <li className={styles.shelf}>
      <div className={styles.row}>
        <button
          type="button"
          className={styles.opener}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <ChevronRight size={18} aria-hidden />
          <span>
            <bdi>{category?.title ?? texts.noCategory}</bdi>
            <small>{stationTexts.itemCount(items.length)}</small>
            {exceptions > 0 && <Badge>{texts.exceptions(exceptions)}</Badge>}
            <Unrouted count={countAt([shelf], null)} />
          </span>
        </button>
        {category && (
          <StationPicker
            subject={category}
            route={routeCategory}
            none={texts.noStation}
            stations={stations}
          />
        )}
      </div>
      {isOpen && (
        <ul className={styles.items}>
          {items.map((item) => (
            <li key={item.id} className={styles.row}>
              <span>
                <bdi>{item.title}</bdi>
              </span>
              {item.noPreparation ? (
                <small>{texts.noPreparation}</small>
              ) : (
                <StationPicker
                  subject={item}
                  route={routeItem}
                  none={texts.asCategory(usual?.title)}
                  stations={stations}
                />
              )}
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

export function RoutingCard({
  shelves,
  stations,
}: {
  shelves: readonly Shelf[];
  stations: readonly Station[];
}): ReactNode {
  if (shelves.length === 0) return <Card title={texts.title}>{texts.noMenu}</Card>;
  const unrouted = countAt(shelves, null);
  const standing =
    unrouted > 0 ? (
      <Unrouted count={unrouted} />
    ) : (
      <Badge tone="good" icon={Check}>
        {texts.allRouted}
      </Badge>
    );
  return (
    <Card title={texts.title} hint={texts.hint} actions={standing} flush>
      <ul>
        {shelves.map((shelf) => (
          <ShelfRow key={shelf.category?.id ?? ''} {...{ shelf, stations }} />
        ))}
      </ul>
      {unrouted > 0 && <p className={styles.footnote}>{texts.unroutedDetail}</p>}
    </Card>
  );
}
