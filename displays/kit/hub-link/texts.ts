function age(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return 'less than a minute';
  if (minutes < 120) return `${minutes} min`;
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${hours} hours` : `${Math.floor(hours / 24)} days`;
}

export const texts = {
  viewOnly: "View only: orders are taken at the restaurant's hub.",
  live: 'The hub is online.',
  catchingUp: 'The hub is still sending its sales, so some may be missing here.',
  lastHeard: (agoMs: number): string => `It was last heard ${age(agoMs)} ago, so this may be out of date.`,
  mayLag: 'This may be behind it.',
  neverHeard: 'It has not been heard from yet.',
  replaced: 'This hub has been replaced and takes no more orders. Open this screen from the new hub.',
} as const;
