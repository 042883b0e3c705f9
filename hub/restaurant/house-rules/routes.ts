import type { Api } from '#core/http/api.ts';
import { houseRulesApi } from '#shared/api/house-rules.ts';
import { releaseUncalled } from '../kitchen/expo.ts';
import { readHouseRules, saveHouseRules } from './house-rules.ts';

export function houseRuleRoutes(api: Api): void {
  api.read(houseRulesApi.read, ({ db }) => readHouseRules(db));
  api.command(houseRulesApi.update, async ({ db }, edits) => {
    await saveHouseRules(db, edits);
    if (edits.expo === false) await releaseUncalled(db);
    return { message: 'House rules saved.' };
  });
}
