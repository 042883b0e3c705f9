import type { Migration } from '../migrate.ts';

export const onlineBooking: Migration = ({ clustered }) => [
  `create table booking_settings (
    tenant_id text not null, id text not null, enabled boolean not null, sample boolean not null,
    monday json not null, tuesday json not null, wednesday json not null, thursday json not null,
    friday json not null, saturday json not null, sunday json not null, closed_dates json not null,
    stay_minutes integer not null, step_minutes integer not null, largest_party integer not null,
    notice_minutes integer not null, days_ahead integer not null,
    primary key (tenant_id, id)) ${clustered}`,
  'alter table reservations add column made_online boolean not null default false',
  'alter table reservations add column booked_as text',
];
