export const THIS_YEAR = new Date().getFullYear();

/** What every public page says. Each page keeps its own texts beside it. */
export const texts = {
  skip: 'Skip to the content',
  pages: 'Pages',
  menu: 'Menu',
  reserve: 'Reserve a table',
  legal: 'Legal',
  copyright: (year: number, name: string): string => `© ${year} ${name}`,
  failed: 'This page could not be loaded',
  unreachable: 'Check your connection, and try again.',
  retry: 'Try again',
  close: 'Close',
  scrollBack: 'Scroll back',
  scrollOn: 'Scroll on',
  pause: 'Pause',
  play: 'Play',
  missing: 'Page not found',
  missingHelp: 'Check the address, or ask the restaurant for its link.',
} as const;
