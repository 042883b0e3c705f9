import type { ReactNode } from 'react';
import type { Venue } from '#shared/api/venue.ts';
import { Hero } from '#site/landing/hero.tsx';

const texts = {
  title: 'Coming Soon',
  sentence: 'We are working hard to bring you something amazing. Stay tuned!',
};

export function ComingSoon({ venue }: { venue: Venue }): ReactNode {
  return <Hero logo={venue.logo} lead={venue.name} headline={texts.title} tagline={texts.sentence} />;
}
