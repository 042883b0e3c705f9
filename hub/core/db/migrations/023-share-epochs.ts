import type { Migration } from '../migrate.ts';

export const shareEpochs: Migration = () => ['alter table shares add column epoch bigint not null default 0'];
