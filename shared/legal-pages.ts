/** Each is also what follows `/v/{slug}/`. */
export const LEGAL_PAGES = ['privacy', 'refunds', 'terms'] as const;

export type LegalPage = (typeof LEGAL_PAGES)[number];

export const LEGAL_TITLES: Record<LegalPage, string> = {
  privacy: 'Privacy Policy',
  refunds: 'Refund Policy',
  terms: 'Terms & Conditions',
};
