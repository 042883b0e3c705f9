import type { ReactNode } from 'react';
import { useProblems } from '#back-office/health/use-problems.ts';
import { healthTexts as texts } from '#back-office/texts/health.ts';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { CloudCard } from './cloud-card.tsx';
import { ComputerCard } from './computer-card.tsx';
import { DataCard } from './data-card.tsx';
import { PrintersCard } from './printers-card.tsx';
import { REREAD_MS } from './rows.tsx';
import { ScreensCard } from './screens-card.tsx';
import { Verdict } from './verdict.tsx';
import styles from './health.module.css';

export default function Health(): ReactNode {
  const { troubles, printers, screens, problems } = useProblems(REREAD_MS);
  return (
    <Page title={texts.title} lead={texts.lead}>
      <Loaded read={troubles}>
        {(raised) => (
          <>
            {problems && <Verdict problems={problems} />}
            <div className={styles.columns}>
              <div>
                <ScreensCard read={screens} />
                <PrintersCard read={printers} />
                <CloudCard />
              </div>
              <div>
                <ComputerCard troubles={raised} />
                <DataCard troubles={raised} />
              </div>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
