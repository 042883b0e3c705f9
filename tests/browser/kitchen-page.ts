import type { Page } from 'playwright/test';

export const ticket = (page: Page, token: number | string) =>
  page.getByRole('article', { name: `Token ${token}`, exact: true });
export const button = (within, name: string | RegExp) => within.getByRole('button', { name });
export const empty = (page: Page) => page.getByRole('heading', { name: 'No Orders Pending!' });
