import type { Api } from '#core/http/api.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import { addSample } from './add-sample.ts';

export function sampleRoutes(api: Api): void {
  api.command(signUpApi.addSample, addSample);
}
