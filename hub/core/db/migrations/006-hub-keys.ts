import type { Migration } from '../migrate.ts';

export const hubKeys: Migration = ({ clustered }) => [
  `create table hub_keys (id text not null primary key, private_key text not null, certificate text) ${clustered}`,
];
