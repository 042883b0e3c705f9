import { Rocket } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Choice, Choices } from '#back-office/forms/choice.tsx';
import { goLiveTexts } from '#back-office/texts/go-live.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import type { Practising } from '#shared/api/go-live.ts';
import { ConfirmGoLive, type Plan } from './confirm-go-live.tsx';
import styles from './go-live.module.css';

const texts = goLiveTexts.form;

export function GoLiveForm({ status }: { status: Practising }): ReactNode {
  // Neither is chosen to begin with: only the owner knows whether the sales were real.
  const [chosen, setChosen] = useState<Plan['sales'] | null>(null);
  const [removeSample, setRemoveSample] = useState(false);
  const [unchosen, setUnchosen] = useState(false);
  const [plan, setPlan] = useState<Plan | null>(null);
  const hasSales = status.sales.orders > 0;
  const sales = hasSales ? chosen : 'clear';

  function review(): void {
    if (sales) setPlan({ sales, removeSample });
    else setUnchosen(true);
  }

  return (
    <Card title={texts.title}>
      <div className={styles.form}>
        {hasSales && (
          <Choices legend={texts.legend}>
            {(['clear', 'keep'] as const).map((each) => (
              <Choice
                key={each}
                type="radio"
                name="sales"
                label={texts[each]}
                detail={texts[`${each}Detail`]}
                checked={chosen === each}
                onChange={() => setChosen(each)}
              />
            ))}
          </Choices>
        )}
        {unchosen && !sales && <Problem>{texts.choose}</Problem>}
        {Object.values(status.sample).some((count) => count > 0) && (
          <Switch
            label={texts.removeSample}
            hint={texts.sampleDetail(status.sample)}
            checked={removeSample}
            onChange={setRemoveSample}
          />
        )}
        <p className={status.canBackUp ? styles.soft : styles.warning}>
          {status.canBackUp ? texts.backup : texts.noBackup}
        </p>
        <Button tone="primary" size="small" icon={Rocket} onClick={review}>
          {texts.submit}
        </Button>
      </div>
      {plan && <ConfirmGoLive plan={plan} status={status} onClose={() => setPlan(null)} />}
    </Card>
  );
}
