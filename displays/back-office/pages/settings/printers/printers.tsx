import { CircleCheck, CircleDashed, CircleX, Printer as PrinterIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { useRead } from '#back-office/api/use-read.ts';
import { printerTexts as texts, printTexts } from '#back-office/texts/settings-printing.ts';
import { CardGrid, CardItem } from '#back-office/ui/card.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page, Toolbar } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { printersApi, type Printer } from '#shared/api/printers.ts';
import { EntryActions, NewButton } from '../list-actions.tsx';
import { PrinterDialog } from './printer-dialog.tsx';
import styles from './printers.module.css';

// A change of status is announced, but a job joining or leaving the queue is not.
const QUEUE_REREAD_MS = 3000;

const STATUS_LOOKS = {
  unknown: { tone: 'neutral', icon: CircleDashed },
  online: { tone: 'good', icon: CircleCheck },
  offline: { tone: 'bad', icon: CircleX },
} as const;

function PrinterCard({ printer }: { printer: Printer }): ReactNode {
  const { id, title, role, host, port, paperWidth, status, problem, queued } = printer;
  const { pending, change } = useChange();
  return (
    <CardItem className={styles.printer}>
      <div>
        <h2>
          <bdi>{title}</bdi>
        </h2>
        <p>{texts.about(texts.roles[role], printTexts.paper(paperWidth))}</p>
        <p>{texts.address(host, port)}</p>
      </div>
      <Toolbar>
        <Badge {...STATUS_LOOKS[status]}>{texts.statuses[status]}</Badge>
        {queued > 0 && <Badge tone="warn">{texts.waiting(queued)}</Badge>}
      </Toolbar>
      {problem && <Problem>{problem}</Problem>}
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
          texts={texts}
          remove={() => call(printersApi.delete, { id })}
        />
      </div>
    </CardItem>
  );
}

export default function Printers(): ReactNode {
  const read = useRead(printersApi.list, {}, { topics: ['printers'], refreshInterval: QUEUE_REREAD_MS });
  return (
    <Page title={texts.title} lead={texts.lead} actions={<NewButton editor={PrinterDialog} />}>
      <Loaded read={read}>
        {(printers) =>
          printers.length === 0 ? (
            <Empty icon={PrinterIcon} title={texts.empty} text={texts.emptyDetail} />
          ) : (
            <CardGrid label={texts.title}>
              {printers.map((printer) => (
                <PrinterCard key={printer.id} printer={printer} />
              ))}
            </CardGrid>
          )
        }
      </Loaded>
    </Page>
  );
}
