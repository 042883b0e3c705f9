import { Printer as PrinterIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { printerTexts as texts, printTexts } from '#back-office/texts/settings-printing.ts';
import { CardItem } from '#back-office/ui/card.tsx';
import { ConfirmDialog } from '#back-office/ui/form-dialog.tsx';
import { Toolbar } from '#back-office/ui/page.tsx';
import { PrinterStatus } from '#back-office/ui/printer-status.tsx';
import { call } from '#kit/api/call.ts';
import { ActionMenu } from '#kit/aria/menu.tsx';
import { Badge } from '#kit/ui/badge.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { heirOf, printersApi, type Printer } from '#shared/api/printers.ts';
import { EntryActions } from '../list-actions.tsx';
import { StationsServed } from '../stations/printer-stations.tsx';
import { PrinterDialog } from './printer-dialog.tsx';
import styles from '../device-card.module.css';

interface Props {
  printer: Printer;
  printers: readonly Printer[];
}

function Remedies({ printer: { id, title, queued }, printers }: Props): ReactNode {
  const { change } = useChange();
  const [isDiscarding, setDiscarding] = useState(false);
  const elsewhere = printers
    .filter((other) => other.id !== id && other.status !== 'offline')
    .map((other) => ({
      label: other.title,
      onAction: () => change(() => call(printersApi.sendElsewhere, { id, toPrinterId: other.id })),
    }));
  return (
    <Toolbar>
      <Button size="small" onClick={() => change(() => call(printersApi.retry, { id }))}>
        {texts.retry}
      </Button>
      {elsewhere.length > 0 && (
        <ActionMenu className={buttonLook({ size: 'small' })} label={texts.elsewhere} actions={elsewhere}>
          {texts.elsewhere}
        </ActionMenu>
      )}
      {queued > 0 && (
        <Button size="small" onClick={() => setDiscarding(true)}>
          {texts.discard}
        </Button>
      )}
      {isDiscarding && (
        <ConfirmDialog
          title={texts.discardTitle(title)}
          detail={texts.neverPrinted(queued)}
          submitLabel={texts.discard}
          save={() => call(printersApi.discard, { id })}
          onClose={() => setDiscarding(false)}
        />
      )}
    </Toolbar>
  );
}

function fateOfJobs({ printer, printers }: Props): string | undefined {
  if (printer.queued === 0) return undefined;
  const heir = heirOf(printer, printers);
  return heir ? texts.handedOver(heir.title) : texts.neverPrinted(printer.queued);
}

export function PrinterCard(props: Props): ReactNode {
  const { printer, printers } = props;
  const { id, title, role, host, port, paperWidth, status, problem, warning, queued, unprintable } = printer;
  const { pending, change } = useChange();
  const fallback = printers.find((other) => other.id === printer.fallbackId);
  const standIn = printers.find((other) => other.id === printer.standInId);
  return (
    <CardItem className={styles.device}>
      <div>
        <h2>
          <bdi>{title}</bdi>
        </h2>
        <p>{texts.about(texts.roles[role], printTexts.paper(paperWidth))}</p>
        <p>{texts.address(host, port)}</p>
        {role === 'kitchen' && <StationsServed stationIds={printer.stationIds} />}
        {fallback && <p>{texts.fallsBackTo(fallback.title)}</p>}
      </div>
      <Toolbar>
        <PrinterStatus status={status} />
        {queued > 0 && <Badge tone="warn">{texts.waiting(queued)}</Badge>}
      </Toolbar>
      {problem && <Problem>{problem}</Problem>}
      {unprintable > 0 && <Problem>{texts.unprintable(unprintable)}</Problem>}
      {warning && <p className={styles.note}>{warning}</p>}
      {standIn && <p className={styles.note}>{texts.standIn(standIn.title)}</p>}
      {(status === 'offline' || unprintable > 0) && <Remedies {...props} />}
      <div className={styles.actions}>
        <Button
          size="small"
          icon={PrinterIcon}
          aria-label={texts.testNamed(title)}
          aria-disabled={pending}
          onClick={() => change(() => call(printersApi.test, { id }))}
        >
          {texts.test}
        </Button>
        <EntryActions
          entry={printer}
          name={title}
          editor={PrinterDialog}
          texts={{ delete: texts.delete, deleteDetail: fateOfJobs(props) }}
          remove={() => call(printersApi.delete, { id })}
        />
      </div>
    </CardItem>
  );
}
