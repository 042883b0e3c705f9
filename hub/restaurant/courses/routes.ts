import type { Api } from '#core/http/api.ts';
import { coursesApi } from '#shared/api/courses.ts';
import type { Paper } from '../paper.ts';
import { fireCourse, fireItem, holdItem } from './hold-and-fire.ts';
import { setGuests, setSeat } from './seats.ts';
import { serveItems } from './serve-items.ts';

export function courseRoutes(api: Api, paper: Paper): void {
  api.command(coursesApi.fire, (context, asked) => fireCourse(context, paper, asked));
  api.command(coursesApi.fireItem, (context, asked) => fireItem(context, paper, asked));
  api.command(coursesApi.holdItem, (context, asked) => holdItem(context, paper, asked));
  api.command(coursesApi.serve, serveItems);
  api.command(coursesApi.setGuests, setGuests);
  api.command(coursesApi.setSeat, setSeat);
}
