/**
 * WhatsApp reads a number's first digits as its country, so a local number would open a stranger's chat.
 * It takes the country of the store's own phone, if that is written with one, as `+44 20…`.
 */
export function whatsappLink(number: string, storePhone: string | null): string | null {
  const international = /^(?:\+|00)(\d+)$/.exec(number)?.[1];
  const country = /^\+(\d{1,3})\D/.exec(storePhone ?? '')?.[1];
  const full = international ?? (country && country + number.replace(/^0/, ''));
  return full ? `https://wa.me/${full}` : null;
}
