import type { Api } from '#core/http/api.ts';
import { coursesApi } from '#shared/api/courses.ts';
import { fireCourse, fireItem, holdItem } from './hold-and-fire.ts';
import { setGuests, setSeat } from './seats.ts';
import { serveItems } from './serve-items.ts';

export function courseRoutes(api: Api): void {
  api.command(coursesApi.fire, fireCourse);
  api.command(coursesApi.fireItem, fireItem);
  api.command(coursesApi.holdItem, holdItem);
  api.command(coursesApi.serve, serveItems);
  api.command(coursesApi.setGuests, setGuests);
  api.command(coursesApi.setSeat, setSeat);
}
