import type { DiningArea, Testimonial, Website } from '#shared/api/website.ts';
import type { Listed } from './house.ts';

// Shared records: what the owner writes for the public pages.

export interface WebsiteRow extends Omit<Website, 'areas' | 'testimonials'> {
  id: string;
}

export interface LegalPageRow {
  /** Names the page, such as `privacy`. */
  id: string;
  text: string | null;
}

export interface DiningAreaRow extends Listed, DiningArea {}

export interface TestimonialRow extends Listed, Testimonial {}
