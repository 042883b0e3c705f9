import { CircleCheck, TriangleAlert, WifiOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { live } from '#back-office/api/live.ts';
import { WAYS, type Problem } from '#back-office/health/problems.ts';
import { healthTexts } from '#back-office/texts/health.ts';
import { Card } from '#back-office/ui/card.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { SetClockDialog } from './set-clock-dialog.tsx';
import styles from './health.module.css';

const texts = healthTexts.verdict;

function headlineOf(
  problems: readonly Problem[],
  isLost: boolean,
): { level: string; icon: ReactNode; title: string; detail?: string } {
  if (isLost)
    return {
      level: 'urgent',
      icon: <WifiOff aria-hidden />,
      title: texts.unknown,
      detail: texts.unknownDetail,
    };
  const level = problems[0]?.level;
  if (!level)
    return { level: 'well', icon: <CircleCheck aria-hidden />, title: texts.well, detail: texts.wellDetail };
  return { level, icon: <TriangleAlert aria-hidden />, title: texts[level](problems.length) };
}

function Remedy({ remedy, onSetClock }: Pick<Problem, 'remedy'> & { onSetClock: () => void }): ReactNode {
  if (!remedy) return null;
  if (remedy === 'setClock')
    return (
      <Button size="small" onClick={onSetClock}>
        {healthTexts.setClock.open}
      </Button>
    );
  return (
    <Link className={buttonLook({ size: 'small' })} to={WAYS[remedy].path}>
      {WAYS[remedy].label}
    </Link>
  );
}

export function Verdict({ problems }: { problems: readonly Problem[] }): ReactNode {
  const [settingClock, setSettingClock] = useState(false);
  const { level, icon, title, detail } = headlineOf(problems, live.useConnection().state === 'lost');
  return (
    <Card flush>
      <div className={styles.headline} data-level={level} role="status">
        <span>{icon}</span>
        <div>
          <h2>{title}</h2>
          {detail && <p>{detail}</p>}
        </div>
      </div>
      {problems.length > 0 && (
        <ul>
          {problems.map((problem) => (
            <li key={problem.id} className={styles.problem} data-level={problem.level}>
              <div>
                <h3>
                  <bdi>{problem.title}</bdi>
                  <span>{healthTexts.computer.levels[problem.level]}</span>
                </h3>
                <p>{problem.message}</p>
              </div>
              <Remedy remedy={problem.remedy} onSetClock={() => setSettingClock(true)} />
            </li>
          ))}
        </ul>
      )}
      {settingClock && <SetClockDialog onClose={() => setSettingClock(false)} />}
    </Card>
  );
}
