import { CircleCheck, Printer as PrinterIcon, Radar, Search, Unplug } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import useSWRMutation from 'swr/mutation';
import { findPrinterTexts as texts, printerTexts } from '#back-office/texts/settings-printing.ts';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { call } from '#kit/api/call.ts';
import { messageOf } from '#kit/api/request.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { Placard } from '#kit/ui/placard.tsx';
import { findPrintersApi, type FoundPrinter, type NearbyPrinters } from '#shared/api/find-printers.ts';
import { PrinterDialog } from './printer-dialog.tsx';
import styles from './find-printers.module.css';

interface Choosing {
  /** With none, to type an address. */
  onChoose: (printer?: FoundPrinter) => void;
}

function FoundRow({ printer, onChoose }: Choosing & { printer: FoundPrinter }): ReactNode {
  const { name, host, port, addedAs } = printer;
  const isAdded = addedAs.length > 0;
  return (
    <li>
      <PrinterIcon size={20} aria-hidden />
      <div>
        <strong>
          <bdi>{isAdded ? addedAs.join(', ') : (name ?? texts.unnamed)}</bdi>
        </strong>
        <span>{printerTexts.address(host, port)}</span>
      </div>
      {isAdded ? (
        <Badge tone="good" icon={CircleCheck}>
          {texts.added}
        </Badge>
      ) : (
        <Button size="small" aria-label={texts.addNamed(name ?? host)} onClick={() => onChoose(printer)}>
          {texts.add}
        </Button>
      )}
    </li>
  );
}

function Results({ nearby, onChoose }: Choosing & { nearby: NearbyPrinters }): ReactNode {
  const { network, ranges } = nearby;
  const scan = useSWRMutation<FoundPrinter[], unknown>(useId(), () => call(findPrintersApi.scan, {}));
  if (network !== 'connected') return <Placard icon={Unplug} level={3} {...texts[network]} />;

  const unadvertised = (scan.data ?? []).filter(({ host }) =>
    nearby.printers.every((each) => each.host !== host),
  );
  const printers = [...nearby.printers, ...unadvertised];
  const outcome =
    scan.data && !scan.error
      ? texts.scanned(unadvertised.filter(({ addedAs }) => addedAs.length === 0).length)
      : '';
  return (
    <>
      {printers.length === 0 ? (
        <Placard icon={PrinterIcon} level={3} title={texts.none} text={texts.noneDetail} />
      ) : (
        <ul className={styles.found} aria-label={texts.found}>
          {printers.map((printer) => (
            <FoundRow key={`${printer.host}:${printer.port}`} printer={printer} onChoose={onChoose} />
          ))}
        </ul>
      )}
      {ranges.length > 0 && (
        <section className={styles.scan}>
          <h3>{texts.missing}</h3>
          <p>{texts.scanDetail(ranges)}</p>
          <div>
            <Button
              size="small"
              icon={Radar}
              aria-disabled={scan.isMutating}
              onClick={() => void (scan.isMutating || scan.trigger(null, { throwOnError: false }))}
            >
              {texts.scan}
            </Button>
            <output>{scan.isMutating ? texts.scanning : outcome}</output>
          </div>
          {scan.error != null && !scan.isMutating && <Problem>{messageOf(scan.error)}</Problem>}
        </section>
      )}
    </>
  );
}

function FindPrintersDialog({ onChoose, onClose }: Choosing & { onClose: () => void }): ReactNode {
  // Under a key of its own each time it opens, so that it never shows an earlier search.
  const read = useSWR<NearbyPrinters, unknown>(useId(), () => call(findPrintersApi.nearby, {}));
  const footer = (
    <>
      <Button aria-disabled={read.isValidating} onClick={() => void (read.isValidating || read.mutate())}>
        {read.isValidating ? texts.looking : texts.again}
      </Button>
      <Button onClick={() => onChoose()}>{texts.byHand}</Button>
    </>
  );
  return (
    <Dialog title={texts.title} footer={footer} onClose={onClose}>
      <Loaded read={read}>{(nearby) => <Results nearby={nearby} onChoose={onChoose} />}</Loaded>
    </Dialog>
  );
}

type Step = { at: 'closed' } | { at: 'finding' } | { at: 'adding'; found?: FoundPrinter };

export function FindPrinters(): ReactNode {
  const [step, setStep] = useState<Step>({ at: 'closed' });
  const close = (): void => setStep({ at: 'closed' });
  return (
    <>
      <Button size="small" icon={Search} onClick={() => setStep({ at: 'finding' })}>
        {texts.open}
      </Button>
      {step.at === 'finding' && (
        <FindPrintersDialog onChoose={(found) => setStep({ at: 'adding', found })} onClose={close} />
      )}
      {step.at === 'adding' && <PrinterDialog found={step.found} onClose={close} />}
    </>
  );
}
