import { useLocation, useNavigate } from 'react-router-dom';
import * as z from 'zod';
import { currentUser, signOut } from '#kit/api/session.ts';

const expected = z.object({ username: z.string(), restaurant: z.string().optional() });

type Expected = z.output<typeof expected>;

/** Leads to the login page for an account that has just been made, or given a password. */
export function useToLogin(): (who: Expected) => Promise<void> {
  const navigate = useNavigate();
  return async (who) => {
    // The page would otherwise carry on as whoever is signed in.
    if (currentUser()) await signOut().catch(() => undefined);
    await navigate('/login', { replace: true, state: who });
  };
}

export function useExpectedAtLogin(): Expected | undefined {
  return expected.safeParse(useLocation().state).data;
}
