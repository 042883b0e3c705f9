import { useState, type ComponentProps, type ReactNode } from 'react';
import { SelectField } from '#kit/ui/field.tsx';
import { setUpTexts } from '../texts/set-up.ts';

const texts = setUpTexts.service;

/** "New York (America)": the city first, so that typing it in the list finds it. */
function labelOf(timeZone: string): string {
  const parts = timeZone.replaceAll('_', ' ').split('/');
  return parts.length > 1 ? `${parts.at(-1)} (${parts[0]})` : timeZone;
}

/** The browser's list leaves out UTC and other spellings, which the store's own zone may be. */
function zonesWith(current: string): { zone: string; label: string }[] {
  return [...new Set([current, ...Intl.supportedValuesOf('timeZone')])]
    .map((zone) => ({ zone, label: labelOf(zone) }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

export function TimeZoneField(
  props: Omit<ComponentProps<typeof SelectField>, 'label'> & { value: string },
): ReactNode {
  const [zones] = useState(() => zonesWith(props.value));
  const time = new Intl.DateTimeFormat(undefined, { timeZone: props.value, timeStyle: 'short' }).format();
  return (
    <SelectField label={texts.timeZone} hint={texts.timeZoneHint(time)} {...props}>
      {zones.map(({ zone, label }) => (
        <option key={zone} value={zone}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
