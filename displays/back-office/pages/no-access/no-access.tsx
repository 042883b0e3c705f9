import { ArrowLeft, LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Notice } from '#back-office/layout/notice.tsx';
import { useSignOut } from '#back-office/session/use-sign-out.ts';
import { sessionTexts } from '#back-office/texts/session.ts';
import { useUser } from '#kit/api/session.ts';
import { Button } from '#kit/ui/button.tsx';

const texts = sessionTexts.noAccess;

export default function NoAccess(): ReactNode {
  const user = useUser();
  const navigate = useNavigate();
  const { leave } = useSignOut();
  // A tab opened straight on a closed screen has nowhere to go back to.
  const goBack = (): void => void (history.length > 1 ? navigate(-1) : navigate('/'));
  return (
    <Notice
      icon={LockKeyhole}
      pageTitle={texts.title}
      title={texts.message}
      text={user ? texts.signedInAs(user.username) : undefined}
    >
      <Button tone="primary" icon={ArrowLeft} onClick={goBack}>
        {texts.back}
      </Button>
      <Button onClick={leave}>{texts.switchUser}</Button>
    </Notice>
  );
}
