import { KeyRound, Mail, Phone, Store, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { operatorApi, type OperatorContact } from '#shared/api/operator.ts';
import { Answered } from '#site/shell/answered.tsx';
import { callTo, mailTo } from '#site/shell/reach.ts';
import { useAnswer } from '#site/shell/use-answer.ts';
import { Heading } from './heading.tsx';
import { texts as allTexts } from './texts.ts';
import styles from './contact.module.css';

const texts = allTexts.contact;

interface WayProps {
  icon: LucideIcon;
  label: string;
  href: string;
  children: string;
}

function Way({ icon: Icon, label, href, children }: WayProps): ReactNode {
  return (
    <a className={styles.way} href={href}>
      <Icon aria-hidden />
      <span>
        {label} <strong>{children}</strong>
      </span>
    </a>
  );
}

function Ways({ email, phone }: OperatorContact): ReactNode {
  const isPublished = Boolean(email ?? phone);
  return (
    <>
      <Heading
        eyebrow={allTexts.anchors.contact}
        title={isPublished ? texts.title : texts.noneTitle}
        lead={isPublished ? texts.lead : texts.none}
      />
      <div className={styles.ways}>
        {email && (
          <Way icon={Mail} label={texts.email} href={mailTo(email)}>
            {email}
          </Way>
        )}
        {phone && (
          <Way icon={Phone} label={texts.phone} href={callTo(phone)}>
            {phone}
          </Way>
        )}
        {!isPublished && (
          <>
            <Way icon={Store} label={texts.newHere} href="/register">
              {texts.register}
            </Way>
            <Way icon={KeyRound} label={texts.lockedOut} href="/forgot-password">
              {texts.reset}
            </Way>
          </>
        )}
      </div>
    </>
  );
}

export function Contact(): ReactNode {
  const answer = useAnswer(operatorApi.contact, {});
  return (
    <section id="contact" className={styles.contact}>
      <Answered answer={answer}>{(contact) => <Ways {...contact} />}</Answered>
    </section>
  );
}
