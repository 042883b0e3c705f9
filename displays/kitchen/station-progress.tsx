import type { ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import { groupBy } from '#shared/group-by.ts';
import { isStillToMake } from '#shared/orders/item-machine.ts';
import { texts } from './texts.ts';
import type { Ticket } from './tickets.ts';
import styles from './ticket.module.css';

/** For the expo: how many of its lines on a ticket each station has finished. */
export function StationProgress({ ticket: { lines, post } }: { ticket: Ticket }): ReactNode {
  if (post.stationId !== null || post.stations.length === 0) return null;
  const byStation = groupBy(
    lines.filter(({ status }) => status !== 'cancelled'),
    ({ stationId }) => post.stations.find(({ id }) => id === stationId)?.title ?? texts.noStation,
  );
  return (
    <p className={styles.progress}>
      {Array.from(byStation, ([station, dishes]) => {
        const done = dishes.filter((item) => !isStillToMake(item)).length;
        return (
          <span key={station} className={classes(done === dishes.length && styles.through)}>
            <bdi>{station}</bdi> {done}/{dishes.length}
          </span>
        );
      })}
    </p>
  );
}
