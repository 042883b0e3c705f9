import { ExternalLink, Mail, Phone, type LucideIcon } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { accountTexts } from '#back-office/texts/account.ts';
import { Card } from '#back-office/ui/card.tsx';
import { CopyButton } from '#back-office/ui/copy-button.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Page, Toolbar } from '#back-office/ui/page.tsx';
import { servedBy } from '#kit/api/served-by.ts';
import { useUser } from '#kit/api/session.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { accountApi } from '#shared/api/account.ts';
import styles from './support.module.css';

const texts = accountTexts.support;

interface Way {
  title: string;
  icon: LucideIcon;
  href: string;
  target?: '_blank';
}

function waysToWrite(email: string): Way[] {
  const to = encodeURIComponent(email);
  const onWeb = { icon: ExternalLink, target: '_blank' } as const;
  return [
    { title: texts.mailApp, icon: Mail, href: `mailto:${to.replace('%40', '@')}` },
    { title: texts.gmail, ...onWeb, href: `https://mail.google.com/mail/?view=cm&to=${to}` },
    { title: texts.outlook, ...onWeb, href: `https://outlook.live.com/mail/0/deeplink/compose?to=${to}` },
  ];
}

function waysToCall(phone: string): Way[] {
  const [number = '', extension] = phone.split(/ext|x/i).map((part) => part.replaceAll(/[^\d+]/g, ''));
  return [{ title: texts.call, icon: Phone, href: `tel:${number}${extension ? `;ext=${extension}` : ''}` }];
}

function Contact({ label, value, ways }: { label: string; value: string; ways: Way[] }): ReactNode {
  const shown = useRef<HTMLElement>(null);
  return (
    <div className={styles.contact}>
      <p>
        <span>{label}</span>
        <strong ref={shown}>{value}</strong>
      </p>
      <Toolbar>
        <CopyButton label={label} source={shown} />
        {ways.map(({ title, icon: Icon, ...link }) => (
          <a key={title} className={buttonLook({ size: 'small' })} rel="noreferrer" {...link}>
            <Icon size="1.25em" aria-hidden />
            <span>{title}</span>
          </a>
        ))}
      </Toolbar>
    </div>
  );
}

export default function Support(): ReactNode {
  const read = useRead(accountApi.support, {}, { topics: ['settings'] });
  const isAdmin = useUser()?.role === 'admin';
  return (
    <Page title={texts.title}>
      <Loaded read={read}>
        {({ source, email, phone }) => (
          <Card title={texts[source].title} hint={texts[source].hint}>
            {email && <Contact label={texts[source].email} value={email} ways={waysToWrite(email)} />}
            {phone && <Contact label={texts[source].phone} value={phone} ways={waysToCall(phone)} />}
            {!email && !phone && <p>{texts.none}</p>}
            {source === 'restaurant' && isAdmin && servedBy === 'hub' && (
              <p className={styles.note}>
                {texts.howToName} <code>{texts.command}</code>
              </p>
            )}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
