import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { storeTexts } from '#back-office/texts/settings-store.ts';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { storeSettingsForm } from '#shared/api/settings-forms.ts';
import { storeApi, type OwnersStoreSettings } from '#shared/api/settings.ts';
import { EditsForm } from '../edits-form.tsx';
import { useEdits } from '../use-edits.ts';
import { Identity, Region, Service, Timers } from './field-groups.tsx';
import { QrMenu } from './qr-menu.tsx';
import { fieldsOf } from './store-fields.ts';

function DetailsForm({ store }: { store: OwnersStoreSettings }): ReactNode {
  const form = useEdits(fieldsOf(store));
  return (
    <EditsForm edits={form} schema={storeSettingsForm} save={(changes) => call(storeApi.update, changes)}>
      <Identity form={form} logo={store.image} />
      <Region form={form} />
      <Service form={form} />
      <Timers form={form} />
      <QrMenu form={form} store={store} />
    </EditsForm>
  );
}

export default function Details(): ReactNode {
  const read = useRead(storeApi.read, {}, { topics: ['settings'] });
  return (
    <Page title={storeTexts.title}>
      <Loaded read={read}>{(store) => <DetailsForm store={store} />}</Loaded>
    </Page>
  );
}
