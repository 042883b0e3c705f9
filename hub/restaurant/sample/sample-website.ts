import { newId, type Writer } from '#core/db/writer.ts';
import type { Website } from '#shared/api/website.ts';
import { listed } from '../listed.ts';
import { deleteCard } from '../website/cards.ts';
import { editWebsite, readWebsite, WEBSITE_ID } from '../website/landing-page.ts';

export const HEADING = {
  headline: 'Long lunches, late evenings',
  tagline: 'A sample page for a restaurant and social club, with five places to sit and no reason to hurry.',
  image: '/sample/terrace-at-dusk.svg',
};

export const AREAS = [
  {
    title: 'Garden',
    category: 'Open air',
    content:
      'Tables on the lawn, in the shade of the old trees. Come for a slow lunch, and stay until the lanterns are lit.\n\nChildren have room to run, and dogs get a bowl of their own.',
    image: '/sample/area-garden.svg',
  },
  {
    title: 'Huts',
    category: 'Private dining',
    content:
      'A thatched roof, a lantern and a table that is yours alone.\n\nThe huts suit birthdays, reunions and talk that is not meant for the next table.',
    image: '/sample/area-huts.svg',
  },
  {
    title: 'Poolside',
    category: 'By the water',
    content:
      'Parasols, cold drinks and small plates at the edge of the pool.\n\nIt is brightest at noon, and at its best in the hour before sunset.',
    image: '/sample/area-poolside.svg',
  },
  {
    title: 'Tunnel',
    category: 'By candlelight',
    content:
      'Dinner under brick arches, with a string of lights overhead.\n\nCool in summer and snug in winter, it is the place for an anniversary.',
    image: '/sample/area-tunnel.svg',
  },
  {
    title: 'Hookah Lounge',
    category: 'After dark',
    content:
      'Low sofas, brass lamps and mint tea by the pot.\n\nThe lounge is for adults, and is the last room to close.',
    image: '/sample/area-hookah-lounge.svg',
  },
];

/** Nobody said these, so none bears a person's name or face. */
const QUOTES = [
  ['We came for lunch in the garden and were still there when the lanterns came on.', 'greek-salad'],
  ['A hut to ourselves, and a cake that arrived at just the right moment.', 'chocolate-cake'],
  ['A mojito, a parasol and nowhere else to be. The best afternoon of the summer.', 'mojito'],
  ['Dinner in the tunnel felt like a secret that we wanted to tell everyone.', 'red-wine'],
  ['Twelve of us, three allergies, and every plate came out right and together.', 'margherita-pizza'],
  ['We meant to stay for one pot of tea in the lounge. We stayed for three.', 'green-tea'],
] as const;

const placed = (position: number): { id: string; position: number; sample: true; archivedAt: null } => ({
  id: newId(),
  position,
  sample: true,
  archivedAt: null,
});

const isBlank = ({ headline, tagline, image, areas, testimonials }: Website): boolean =>
  !headline && !tagline && !image && areas.length + testimonials.length === 0;

/** An owner who has begun a page of their own, or has taken it down, keeps it as it is. */
export async function addSampleWebsite(db: Writer): Promise<void> {
  if ((await db.find('website', WEBSITE_ID)) || !isBlank(await readWebsite(db))) return;
  await editWebsite(db, { ...HEADING, isPublished: true });
  await db.insert(
    'diningAreas',
    AREAS.map((area, position) => ({ ...placed(position), ...area })),
  );
  await db.insert(
    'testimonials',
    QUOTES.map(([quote, dish], position) => ({
      ...placed(position),
      quote,
      name: `Sample guest ${position + 1}`,
      title: 'A sample, not a real review',
      image: `/sample/${dish}.svg`,
    })),
  );
}

/** What the owner wrote stays. A page that was all sample is taken down, since the owner never chose to publish it. */
export async function removeSampleWebsite(db: Writer): Promise<void> {
  const before = await readWebsite(db);
  if (isBlank(before)) return;
  for (const table of ['diningAreas', 'testimonials'] as const) {
    for (const { id, sample } of await listed(db, table)) if (sample) await deleteCard(db, table, id);
  }
  for (const field of ['headline', 'tagline', 'image'] as const) {
    if (before[field] === HEADING[field]) await editWebsite(db, { [field]: null });
  }
  if (isBlank(await readWebsite(db))) await editWebsite(db, { isPublished: false });
}
