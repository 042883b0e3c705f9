import { keepsReading } from './keeps-reading.ts';
import { PROBLEMS } from './status.ts';
import { visit, type Delivery, type Line } from './visit.ts';

/**
 * Sends a job, or with none just looks at the printer. What counts as taken depends on the printer's habit:
 * - `answers` a status request put behind the job;
 * - `hangsUp` after we have, so it read to the end;
 * - `mute` does neither. It is shown once to read at all, and from then on trusted unless it resets the connection.
 *
 * A printer is held to the best sign it ever gave, until a test page: giving less is just how a dead link looks.
 */
export async function deliver(line: Line, job: () => Buffer | null): Promise<Delivery> {
  const delivery = await visit(line, job);

  if (delivery.problem === PROBLEMS.unconfirmed) {
    // If it treats an empty job the same way, it answers only once a connection, and its hang-up is its word.
    const again = await visit({ ...line, habit: 'answers' }, () => Buffer.alloc(0));
    return again.problem === PROBLEMS.unconfirmed ? { ...delivery, problem: null } : delivery;
  }

  if (delivery.problem !== PROBLEMS.stalled || delivery.habit !== null) return delivery;
  if (!(await keepsReading(line))) return delivery;
  // One that gives a sign now was not mute but stuck, and may have lost the job since.
  const { problem, habit } = await visit(line, () => null);
  const isMute = problem === PROBLEMS.stalled && habit === null;
  return isMute ? { ...delivery, problem: null, habit: 'mute' } : { ...delivery, habit };
}
