import { readFileSync } from 'node:fs';
import type { Client, Json } from './client.ts';

export const sample = (name: string) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');

export function fileForm(content: string | Uint8Array) {
  const form = new FormData();
  form.set('file', new Blob([Buffer.from(content)]), 'file.csv');
  return form;
}

export function importFile(
  client: Client,
  subject: 'menu' | 'customers',
  content: string | Uint8Array,
  query = '',
) {
  return client.post(`/imports/${subject}?${query}`, fileForm(content));
}

export async function exported({ url, cookie }: Client, path: string) {
  const response = await fetch(`${url}/api/v1/exports/${path}`, { headers: { cookie } });
  const bytes = Buffer.from(await response.arrayBuffer());
  if (!response.ok) throw new Error(`${path} gave ${response.status}: ${bytes.toString()}`);
  return bytes;
}

/** One line for each item, as "Drinks: Tea 2 (Cup 2, Pot 4) GST, sold out". */
export async function menuOf(client: Client): Promise<string[]> {
  return (await client.get('/menu-items')).map((item: Json) => {
    const variants = item.variants.map(({ title, price }: Json) => `${title} ${price}`).join(', ');
    const taxes = item.taxes.map(({ title, rate, type }: Json) => ` ${title} ${rate} ${type}`).join('');
    return `${item.category_title}: ${item.title} ${item.price}${variants && ` (${variants})`}${taxes}${item.sold_out ? ', sold out' : ''}`;
  });
}
