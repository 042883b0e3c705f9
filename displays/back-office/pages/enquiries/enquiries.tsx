import { ExternalLink, MessageCircle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { enquiryTexts as texts } from '#back-office/texts/enquiries.ts';
import { CardGrid } from '#back-office/ui/card.tsx';
import { ConfirmDialog } from '#back-office/ui/form-dialog.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page, Toolbar } from '#back-office/ui/page.tsx';
import { Pager } from '#back-office/ui/pager.tsx';
import { Segments } from '#back-office/ui/segments.tsx';
import { call } from '#kit/api/call.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { enquiriesApi, type Enquiry } from '#shared/api/enquiries.ts';
import { EnquiryCard } from './enquiry-card.tsx';
import styles from './enquiries.module.css';

type Show = keyof typeof texts.shows;

const SHOWS = (['all', 'unanswered'] as const).map((value) => ({ value, label: texts.shows[value] }));

function FormLink({ href }: { href: string }): ReactNode {
  return (
    <a className={buttonLook({ size: 'small' })} href={href} target="_blank" rel="noreferrer">
      <ExternalLink size="1.25em" aria-hidden />
      {texts.openForm}
    </a>
  );
}

export default function Enquiries(): ReactNode {
  const [{ page, show }, setAsked] = useState<{ page: number; show: Show }>({ page: 1, show: 'all' });
  const [removing, setRemoving] = useState<Enquiry | null>(null);
  const read = useRead(
    enquiriesApi.list,
    { page, show },
    {
      topics: ['enquiries', 'settings'],
      keepPreviousData: true,
      onSuccess: ({ totalPages }) =>
        page > Math.max(totalPages, 1) && setAsked({ show, page: Math.max(totalPages, 1) }),
    },
  );

  return (
    <Page title={texts.title} lead={texts.lead} actions={read.data && <FormLink href={read.data.formUrl} />}>
      <Toolbar>
        <Segments
          label={texts.show}
          options={SHOWS}
          value={show}
          onChange={(chosen) => setAsked({ show: chosen, page: 1 })}
        />
      </Toolbar>
      <Loaded read={read} failed={commonTexts.listFailed}>
        {({ enquiries, total, totalPages }) =>
          total === 0 ? (
            <Empty icon={MessageCircle} {...texts.none[show]} />
          ) : (
            <>
              <CardGrid label={texts.title} columnWidth={340}>
                {enquiries.map((enquiry) => (
                  <EnquiryCard key={enquiry.id} enquiry={enquiry} onRemove={() => setRemoving(enquiry)} />
                ))}
              </CardGrid>
              {enquiries.some(({ whatsappLink }) => !whatsappLink) && (
                <p className={styles.soft}>{texts.noCountry}</p>
              )}
              <Pager
                summary={texts.showing(enquiries.length, total)}
                page={page}
                pages={totalPages}
                onPage={(chosen) => setAsked({ show, page: chosen })}
              />
            </>
          )
        }
      </Loaded>
      {removing && (
        <ConfirmDialog
          title={texts.removeTitle}
          detail={texts.removeDetail(removing.fullName)}
          save={() => call(enquiriesApi.remove, { id: removing.id })}
          onClose={() => setRemoving(null)}
        />
      )}
    </Page>
  );
}
