import { useEffect, useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { Choice, Choices } from '#back-office/forms/choice.tsx';
import { useStore } from '#back-office/shell/store-context.ts';
import { healthTexts } from '#back-office/texts/health.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { healthApi } from '#shared/api/health.ts';
import { REREAD_MS } from './rows.tsx';

const texts = healthTexts.setClock;
const CLOCKS = ['device', 'computer'] as const;

export function SetClockDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { dateTime } = useStore();
  const { data } = useRead(healthApi.computer, {}, { refreshInterval: REREAD_MS });
  const [chosen, setChosen] = useState<(typeof CLOCKS)[number]>('device');
  const [deviceNow, setDeviceNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setDeviceNow(Date.now()), REREAD_MS);
    return () => clearInterval(timer);
  }, []);
  const times = { device: dateTime(deviceNow), computer: data ? dateTime(data.computerTime) : '…' };
  return (
    <FormDialog
      title={texts.title}
      submitLabel={texts.submit}
      width="narrow"
      save={() => call(healthApi.setClock, chosen === 'device' ? { now: new Date().toISOString() } : {})}
      onClose={onClose}
    >
      <Choices legend={texts.lead}>
        {CLOCKS.map((clock) => (
          <Choice
            key={clock}
            type="radio"
            name="clock"
            label={texts[clock]}
            detail={times[clock]}
            checked={chosen === clock}
            onChange={() => setChosen(clock)}
          />
        ))}
      </Choices>
    </FormDialog>
  );
}
