import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { printTexts as texts } from '#back-office/texts/settings-printing.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import { call } from '#kit/api/call.ts';
import { TextArea } from '#kit/ui/field.tsx';
import { printSettingsForm } from '#shared/api/settings-forms.ts';
import { printSettingsApi } from '#shared/api/settings.ts';
import type { PrintSettings } from '#shared/api/store.ts';
import { EditsForm } from '../edits-form.tsx';
import { useEdits } from '../use-edits.ts';
import { PaperWidthField } from './paper-width-field.tsx';
import { Preview } from './preview.tsx';
import styles from './print-settings.module.css';

function PrintForm({ settings }: { settings: PrintSettings }): ReactNode {
  const form = useEdits({ ...settings, header: settings.header ?? '', footer: settings.footer ?? '' });
  const { receiptMode } = form.values;
  const switchFor = (name: keyof typeof texts.switches): ReactNode => (
    <Switch
      {...texts.switches[name]}
      checked={form.values[name]}
      onChange={(on) => form.set({ [name]: on })}
    />
  );
  return (
    <EditsForm
      edits={form}
      schema={printSettingsForm}
      save={(changes) => call(printSettingsApi.update, changes)}
    >
      <div className={styles.columns}>
        <div className={styles.stack}>
          <Card title={texts.printing}>
            <Switch
              {...texts.always}
              checked={receiptMode === 'always'}
              onChange={(on) => form.set({ receiptMode: on ? 'always' : 'onRequest' })}
            />
            {receiptMode !== 'always' && (
              <Switch
                {...texts.onRequest}
                checked={receiptMode === 'onRequest'}
                onChange={(on) => form.set({ receiptMode: on ? 'onRequest' : 'never' })}
              />
            )}
            {switchFor('printToken')}
            <PaperWidthField
              label={texts.pageFormat}
              hint={texts.pageFormatHint}
              value={form.values.pageFormat}
              onChange={(pageFormat) => form.set({ pageFormat })}
            />
          </Card>
          <Card title={texts.receipt}>
            <TextArea label={texts.header} rows={2} {...form.field('header')} />
            <TextArea label={texts.footer} rows={2} {...form.field('footer')} />
            {switchFor('showStoreDetails')}
            {switchFor('showCustomerDetails')}
            {switchFor('showNotes')}
          </Card>
        </div>
        <Preview printSettings={form.values} />
      </div>
    </EditsForm>
  );
}

export default function PrintSettingsPage(): ReactNode {
  const read = useRead(printSettingsApi.read, {}, { topics: ['settings'] });
  return (
    <Page title={texts.title}>
      <Loaded read={read}>{(settings) => <PrintForm settings={settings} />}</Loaded>
    </Page>
  );
}
