import { CURRENCY_CODES } from '#shared/money/currencies.ts';

// A currency's code starts with its country's, except where countries share one.
const SHARED: Record<string, string> = {
  EUR: 'AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC ME MT NL PT SI SK SM VA',
  USD: 'EC PR SV TL',
  XAF: 'CF CG CM GA GQ TD',
  XCD: 'AG DM GD KN LC VC',
  XCG: 'CW SX',
  XOF: 'BF BJ CI GW ML NE SN TG',
  XPF: 'NC PF WF',
};

const CURRENCY_BY_COUNTRY = new Map([
  ...CURRENCY_CODES.filter((code) => !(code in SHARED)).map((code) => [code.slice(0, 2), code] as const),
  ['US', 'USD'],
  ...Object.entries(SHARED).flatMap(([code, countries]) =>
    countries.split(' ').map((country) => [country, code] as const),
  ),
]);

/** Browsers offer a country's zones as a method, as a property, or not at all. */
function timeZonesOf(region: string): readonly string[] {
  const locale: { baseName: string; getTimeZones?: () => string[] | undefined; timeZones?: string[] } =
    new Intl.Locale('und', { region });
  return locale.getTimeZones?.() ?? locale.timeZones ?? [];
}

/** The clock is asked before the language: browsers all over the world are set to American English. */
export function guessCurrency(timeZone: string, language: string): string {
  const country =
    [...CURRENCY_BY_COUNTRY.keys()].find((region) => timeZonesOf(region).includes(timeZone)) ??
    /-([A-Z]{2})\b/.exec(language)?.[1];
  return CURRENCY_BY_COUNTRY.get(country ?? '') ?? 'USD';
}
