import type { Migration } from '../migrate.ts';

const keyed = 'tenant_id text not null, id text not null';
const card = `${keyed}, title text not null, position integer not null, sample boolean not null,
  archived_at bigint, image text`;

export const website: Migration = ({ clustered }) => [
  `create table website (${keyed}, is_published boolean not null, headline text, tagline text, image text,
    links_to_classes boolean not null, primary key (tenant_id, id)) ${clustered}`,
  `create table legal_pages (${keyed}, text text, primary key (tenant_id, id))`,
  `create table dining_areas (${card}, category text not null, content text not null,
    primary key (tenant_id, id)) ${clustered}`,
  `create table testimonials (${card}, quote text not null, name text not null,
    primary key (tenant_id, id)) ${clustered}`,
];
