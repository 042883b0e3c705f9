import type { Client } from './client.ts';
import { OWNER } from './owner.ts';

export interface Hire {
  name: string;
  pin: string;
  userScopes?: string[];
  designation?: string;
}

/** Adds a member of staff, a cashier unless said otherwise, and gives them a PIN. */
export async function hire(owner: Client, { pin, ...details }: Hire) {
  const username = `${details.name.split(' ')[0]?.toLowerCase()}@example.com`;
  const user = { username, password: OWNER.password, userScopes: ['POS'], ...details };
  const userId: string = (await owner.post('/users/add', user)).id;
  await owner.post(`/users/update-pin/${username}`, { pin });
  return { userId, pin, username };
}
