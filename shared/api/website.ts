import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { LEGAL_PAGES } from '#shared/legal-pages.ts';
import { added, done, endpoint, nothing, type Endpoint } from './endpoint.ts';
import { flag, optionalText, requiredText, text } from './fields.ts';
import { newOrder, photoStored, photoUpload } from './owner-fields.ts';

const access = SCREEN_SCOPES.settings;
const LEGAL_LENGTH = 50_000;

const maybeText = z.string().nullable();
const card = { id: z.string(), title: z.string(), image: maybeText };
const diningArea = z.object({ ...card, category: z.string(), content: z.string() });
const testimonial = z.object({ ...card, quote: z.string(), name: z.string() });

const landingPage = z.object({
  headline: maybeText,
  tagline: maybeText,
  image: maybeText,
  linksToClasses: z.boolean().describe('Whether it links to the class enquiry page'),
  areas: z.array(diningArea),
  testimonials: z.array(testimonial),
});
const website = landingPage.extend({ isPublished: z.boolean() });
const legalTexts = z.record(z.enum(LEGAL_PAGES), maybeText);

export type DiningArea = z.output<typeof diningArea>;
export type Testimonial = z.output<typeof testimonial>;
export type LandingPage = z.output<typeof landingPage>;
export type Website = z.output<typeof website>;
export type LegalTexts = z.output<typeof legalTexts>;

export const venuePagesApi = {
  landing: endpoint({
    method: 'GET',
    path: '/venues/:slug/landing',
    summary: "What a venue's landing page shows",
    access: 'public',
    input: nothing,
    reply: z.object({ page: landingPage.nullable().describe('Null while it is not published') }),
  }),
  legal: endpoint({
    method: 'GET',
    path: '/venues/:slug/legal',
    summary: "One of a venue's legal pages, as plain text",
    access: 'public',
    input: z.object({ page: z.enum(LEGAL_PAGES, `Choose a page: ${LEGAL_PAGES.join(', ')}.`) }),
    reply: z.object({ text: maybeText.describe('Null until the owner writes it') }),
  }),
};

interface PictureApi<Root extends string> {
  uploadPicture: Endpoint<`${Root}/upload-picture`, typeof nothing, typeof photoStored>;
  removePicture: Endpoint<`${Root}/remove-picture`, typeof nothing, typeof done>;
}

function pictureApi<const Root extends string>(root: Root, whose: string): PictureApi<Root> {
  const both = { method: 'POST', access, input: nothing } as const;
  return {
    uploadPicture: {
      ...both,
      path: `${root}/upload-picture`,
      summary: `Set the picture of ${whose} from a JPEG, PNG, WebP or GIF`,
      upload: photoUpload,
      reply: photoStored,
    },
    removePicture: {
      ...both,
      path: `${root}/remove-picture`,
      summary: `Remove the picture of ${whose}`,
      reply: done,
    },
  };
}

export const websiteApi = {
  read: endpoint({
    method: 'GET',
    path: '/settings/website',
    summary: 'The landing page, published or not',
    access,
    input: nothing,
    reply: website,
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/website',
    summary: 'Write, publish or take down the landing page. Fields left out keep their values',
    access,
    input: z.object({
      isPublished: flag.nullish(),
      headline: optionalText('A headline', 100),
      tagline: optionalText('A tagline', 300),
      linksToClasses: flag.nullish(),
    }),
    reply: done,
  }),
  ...pictureApi('/settings/website', 'the landing page'),
};

export const legalPagesApi = {
  read: endpoint({
    method: 'GET',
    path: '/settings/website/legal',
    summary: 'The texts of the legal pages',
    access,
    input: nothing,
    reply: legalTexts,
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/website/legal',
    summary: 'Write the legal pages, in plain text. Those left out stay as they are',
    access,
    input: z.object({
      privacy: optionalText('The privacy policy', LEGAL_LENGTH),
      refunds: optionalText('The refund policy', LEGAL_LENGTH),
      terms: optionalText('The terms', LEGAL_LENGTH),
    }),
    reply: done,
  }),
};

/** What areas and testimonials have in common. */
export interface CardsApi<Root extends string = string> extends PictureApi<`${Root}/:id`> {
  reorder: Endpoint<`${Root}/reorder`, typeof newOrder, typeof done>;
  delete: Endpoint<`${Root}/:id`, typeof nothing, typeof done>;
}

function cardsApi<const Root extends string>(root: Root, noun: string): CardsApi<Root> {
  const both = { access, reply: done };
  return {
    ...pictureApi(`${root}/:id`, `a ${noun}`),
    reorder: {
      ...both,
      method: 'POST',
      path: `${root}/reorder`,
      summary: `Order the ${noun}s`,
      input: newOrder,
    },
    delete: { ...both, method: 'DELETE', path: `${root}/:id`, summary: `Delete a ${noun}`, input: nothing },
  };
}

const areaForm = z.object({
  title: requiredText('A title', 60, 'Please provide a title!'),
  category: text('A category', 40).nullish(),
  content: text('A description', 2000).nullish(),
});

export const diningAreasApi = {
  add: endpoint({
    method: 'POST',
    path: '/settings/website/areas/add',
    summary: 'Add a dining area to the landing page',
    access,
    input: areaForm,
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/website/areas/:id/update',
    summary: 'Change a dining area. Fields left out keep their values',
    access,
    input: areaForm.partial(),
    reply: done,
  }),
  ...cardsApi('/settings/website/areas', 'dining area'),
};

const testimonialForm = z.object({
  quote: requiredText('A quote', 400, 'Please provide the quote!'),
  name: requiredText('A name', 60, 'Please provide a name!'),
  title: text('A title', 60).nullish(),
});

export const testimonialsApi = {
  add: endpoint({
    method: 'POST',
    path: '/settings/website/testimonials/add',
    summary: 'Add a testimonial to the landing page',
    access,
    input: testimonialForm,
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/website/testimonials/:id/update',
    summary: 'Change a testimonial. Fields left out keep their values',
    access,
    input: testimonialForm.partial(),
    reply: done,
  }),
  ...cardsApi('/settings/website/testimonials', 'testimonial'),
};
