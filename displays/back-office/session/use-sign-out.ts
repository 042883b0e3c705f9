import { useNavigate } from 'react-router-dom';
import { signOut } from '#kit/api/session.ts';
import { useAction } from '../api/use-action.ts';
import { sessionTexts } from '../texts/session.ts';

export function useSignOut(): { leaving: boolean; leave: () => void } {
  const navigate = useNavigate();
  const { pending, run } = useAction();
  async function leave(): Promise<string> {
    const message = await signOut();
    await navigate('/login', { replace: true });
    return message;
  }
  return { leaving: pending, leave: () => run(leave, { fallback: sessionTexts.logoutFailed }) };
}
