import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { websiteTexts } from '#back-office/texts/website.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { call } from '#kit/api/call.ts';
import { TextArea } from '#kit/ui/field.tsx';
import { legalPagesApi, type LegalTexts } from '#shared/api/website.ts';
import { LEGAL_PAGES, LEGAL_TITLES } from '#shared/legal-pages.ts';
import { EditsForm } from '../edits-form.tsx';
import { useEdits } from '../use-edits.ts';
import { WebsitePage } from './website-page.tsx';

const texts = websiteTexts.legal;

function LegalForm({ stored: { privacy, refunds, terms } }: { stored: LegalTexts }): ReactNode {
  const form = useEdits({ privacy: privacy ?? '', refunds: refunds ?? '', terms: terms ?? '' });
  return (
    <EditsForm
      edits={form}
      schema={legalPagesApi.update.input}
      save={(changes) => call(legalPagesApi.update, changes)}
    >
      <Card title={texts.title} hint={texts.hint}>
        {LEGAL_PAGES.map((page) => (
          <TextArea key={page} label={LEGAL_TITLES[page]} rows={8} {...form.field(page)} />
        ))}
      </Card>
    </EditsForm>
  );
}

export default function LegalPages(): ReactNode {
  const read = useRead(legalPagesApi.read, {}, { topics: ['settings'] });
  return (
    <WebsitePage part="legal">
      <Loaded read={read}>{(stored) => <LegalForm stored={stored} />}</Loaded>
    </WebsitePage>
  );
}
