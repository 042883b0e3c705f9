import { Clock, HardDrive } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { healthTexts } from '#back-office/texts/health.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { healthApi, type Computer } from '#shared/api/health.ts';
import type { Trouble } from '#shared/api/troubles.ts';
import { REREAD_MS, Row, Rows, TroubleBadge } from './rows.tsx';
import styles from './health.module.css';

const texts = healthTexts.computer;

function sizeOf(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ['gigabyte', 1e9] : ['megabyte', 1e6];
  return (bytes / size).toLocaleString(undefined, { style: 'unit', unit, maximumFractionDigits: 1 });
}

function Room({ disk, level }: Pick<Computer, 'disk'> & { level: Trouble['level'] | undefined }): ReactNode {
  if (!disk) return texts.roomUnknown;
  return (
    <>
      <p>{texts.room(sizeOf(disk.freeBytes), sizeOf(disk.totalBytes))}</p>
      <div className={styles.gauge} data-level={level ?? 'well'} aria-hidden>
        <div style={{ width: `${100 * (1 - disk.freeBytes / disk.totalBytes)}%` }} />
      </div>
    </>
  );
}

export function ComputerCard({ troubles }: { troubles: readonly Trouble[] }): ReactNode {
  const read = useRead(healthApi.computer, {}, { topics: ['troubles'], refreshInterval: REREAD_MS });
  const { dateTime } = useStore();
  const levelOf = (kind: Trouble['kind']): Trouble['level'] | undefined =>
    troubles.find((trouble) => trouble.kind === kind)?.level;
  return (
    <Card title={texts.title} flush>
      <Loaded read={read}>
        {({ disk, hubTime, computerTime }) => (
          <Rows>
            <Row
              icon={HardDrive}
              title={healthTexts.problems.disk}
              state={<TroubleBadge troubles={troubles} kind="disk" />}
            >
              <Room disk={disk} level={levelOf('disk')} />
            </Row>
            <Row
              icon={Clock}
              title={healthTexts.problems.clock}
              state={<TroubleBadge troubles={troubles} kind="clock" />}
            >
              <p>{texts.datedBy(dateTime(hubTime))}</p>
              {levelOf('clock') && <p>{texts.computerSays(dateTime(computerTime))}</p>}
            </Row>
          </Rows>
        )}
      </Loaded>
    </Card>
  );
}
