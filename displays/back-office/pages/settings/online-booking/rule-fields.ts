import type { Form } from '#kit/ui/use-form.ts';
import type { BookingRules, bookingSettingsApi } from '#shared/api/booking-settings.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';

export type BookingSettings = ReplyOf<typeof bookingSettingsApi.read>;

/** Numbers are held as typed. */
type RuleFields = {
  [Name in keyof BookingRules]: BookingRules[Name] extends number ? string : BookingRules[Name];
};

export interface RulesProps {
  form: Form<RuleFields>;
}

export const fieldsOf = (rules: BookingRules): RuleFields => ({
  ...rules,
  stayMinutes: String(rules.stayMinutes),
  stepMinutes: String(rules.stepMinutes),
  largestParty: String(rules.largestParty),
  noticeMinutes: String(rules.noticeMinutes),
  daysAhead: String(rules.daysAhead),
});
