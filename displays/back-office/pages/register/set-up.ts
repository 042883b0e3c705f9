import { toast } from 'react-hot-toast';
import { setUpTexts } from '#back-office/texts/set-up.ts';
import { call } from '#kit/api/call.ts';
import { Refused } from '#kit/api/request.ts';
import { signIn } from '#kit/api/session.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import type { StoreSettings } from '#shared/api/store.ts';
import { guessCurrency } from './guess-currency.ts';

export interface Answers {
  biz_name: string;
  name: string;
  username: string;
  password: string;
  serviceStyle: StoreSettings['serviceStyle'];
  requireCustomer: boolean;
  currency: string;
  timeZone: string;
  sample: boolean;
  setupCode: string;
}

export function firstAnswers(): Answers {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return {
    biz_name: '',
    name: '',
    username: '',
    password: '',
    serviceStyle: 'counter',
    requireCustomer: true,
    currency: guessCurrency(timeZone, navigator.language),
    timeZone: signUpApi.signUp.input.in.shape.timeZone.safeParse(timeZone).data ?? 'UTC',
    sample: true,
    setupCode: '',
  };
}

async function signUpAndIn(restaurant: Omit<Answers, 'sample'>): Promise<string> {
  const credentials = { username: restaurant.username, password: restaurant.password };
  try {
    const { message } = await call(signUpApi.signUp, restaurant);
    await signIn(credentials);
    return message;
  } catch (error) {
    if (!(error instanceof Refused && error.status === 409)) throw error;
    // The restaurant is this owner's own if an earlier try got through and only its reply was lost.
    return signIn(credentials).catch(() => Promise.reject(error));
  }
}

/** Leaves the owner signed in, and answers the server's message. Safe to try again after any failure. */
export async function setUpRestaurant({ sample, ...restaurant }: Answers): Promise<string> {
  const message = await signUpAndIn(restaurant);
  if (sample) await call(signUpApi.addSample, {}).catch(() => toast.error(setUpTexts.menu.sampleFailed));
  return message;
}
