/** Encoded, so that a `?` or `&` in it cannot add a recipient or a subject. */
export const mailTo = (email: string): string =>
  `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;

/** Up to the first word or slash: what follows is an extension or a second number. */
export const callTo = (phone: string): string =>
  `tel:${(/[+\d][\d\s().-]*/.exec(phone)?.[0] ?? '').replace(/[^+\d]/g, '')}`;
