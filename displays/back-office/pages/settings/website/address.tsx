import { Eye, Pencil } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { websiteTexts } from '#back-office/texts/website.ts';
import { Card } from '#back-office/ui/card.tsx';
import { CopyButton } from '#back-office/ui/copy-button.tsx';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Toolbar } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import { venueAddressApi } from '#shared/api/venue.ts';
import { LEGAL_TITLES } from '#shared/legal-pages.ts';
import { PREVIEW_QUERY, venuePath } from '#shared/venue-address.ts';
import styles from './website.module.css';

const texts = websiteTexts.address;

type PublicAddress = ReplyOf<typeof venueAddressApi.read>;

const PAGES = {
  '': texts.landing,
  Booking: texts.booking,
  yoga: texts.classes,
  ComingSoon: texts.comingSoon,
  ...LEGAL_TITLES,
};

const urlOf = ({ origin, slug }: PublicAddress, page?: string): string =>
  (origin ?? location.origin).replace(/\/$/, '') + venuePath(slug, page);

function AddressDialog({ address, onClose }: { address: PublicAddress; onClose: () => void }): ReactNode {
  const form = useForm(() => ({ slug: address.slug }));
  return (
    <FormDialog
      title={texts.change}
      check={(element) => form.check(venueAddressApi.update.input, element)}
      save={() => call(venueAddressApi.update, form.values)}
      onClose={onClose}
    >
      <TextField
        label={texts.slug}
        hint={texts.slugHint(urlOf({ ...address, slug: form.values.slug.trim().toLowerCase() }))}
        className={styles.slug}
        autoFocus
        autoCapitalize="none"
        spellCheck={false}
        {...form.field('slug')}
      />
      <p className={styles.note}>{texts.warning}</p>
    </FormDialog>
  );
}

function Links({ address }: { address: PublicAddress }): ReactNode {
  const [isChanging, setChanging] = useState(false);
  const shown = useRef<HTMLParagraphElement>(null);
  return (
    <>
      <p ref={shown} className={styles.address}>
        {urlOf(address)}
      </p>
      {!address.origin && <p className={styles.note}>{texts.onlyHere}</p>}
      <Toolbar>
        <CopyButton label={texts.title} source={shown} />
        {/* At this origin, where the owner is signed in. */}
        <a
          className={buttonLook({ size: 'small' })}
          href={venuePath(address.slug) + PREVIEW_QUERY}
          target="_blank"
          rel="noreferrer"
        >
          <Eye size="1.25em" aria-hidden />
          {texts.preview}
        </a>
        <Button size="small" icon={Pencil} onClick={() => setChanging(true)}>
          {texts.change}
        </Button>
      </Toolbar>
      <nav className={styles.links} aria-label={texts.links}>
        {Object.entries(PAGES).map(([page, title]) => (
          <a key={page} href={urlOf(address, page)} target="_blank" rel="noreferrer">
            {title}
          </a>
        ))}
      </nav>
      {isChanging && <AddressDialog address={address} onClose={() => setChanging(false)} />}
    </>
  );
}

export function Address({ isPublished }: { isPublished: boolean }): ReactNode {
  const read = useRead(venueAddressApi.read, {}, { topics: ['settings', 'sync'] });
  const standing = (
    <Badge tone={isPublished ? 'good' : 'warn'}>{isPublished ? texts.published : texts.notPublished}</Badge>
  );
  return (
    <Card title={texts.title} hint={texts.hint} actions={standing}>
      <Loaded read={read}>{(address) => <Links address={address} />}</Loaded>
    </Card>
  );
}
