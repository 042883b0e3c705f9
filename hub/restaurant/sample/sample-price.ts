import { minor, toMajor, toMenuPrice, toMinor, type MenuPrice } from '#shared/money/money.ts';

/** What stands in for half a dollar on a local menu. These are tidy, believable figures, not exchange rates. */
const CURRENCIES_BY_STEP: [step: number, codes: string][] = [
  [0.15, 'BHD JOD KWD OMR'],
  [1, 'AZN BAM BRL BYN BZD FJD GEL LYD MYR PEN PGK TMT TND TOP WST XCD XCG'],
  [2, 'AED BOB CNY GTQ ILS PLN QAR RON SAR TJS TTD'],
  [5, 'BWP DKK ERN GHS HKD HNL LSL MAD MDL MOP MVR NAD NOK SBD SCR SEK SLE STN SZL ZAR ZMW ZWG'],
  [10, 'AFN CZK EGP MRU MUR MXN NIO SRD THB TWD UAH'],
  [15, 'BTN CVE DOP GMD INR KGS MKD MZN PHP TRY UYU'],
  [25, 'ALL BDT ETB HTG NPR RUB'],
  [50, 'CUP DJF DZD JMD JPY KES LRD PKR RSD SYP VES VUV XPF'],
  [100, 'AMD GYD ISK KMF KZT LKR YER'],
  [150, 'HUF XAF XOF'],
  [250, 'AOA CLP CRC NGN RWF'],
  [500, 'ARS BIF CDF IQD KPW KRW MMK MWK SDG TZS'],
  [1000, 'COP KHR MGA MNT SSP UGX'],
  [2500, 'GNF IDR PYG UZS'],
  [5000, 'LAK SOS VND'],
  [50_000, 'IRR LBP'],
];

/** A sample price, given in whole and half dollars, as a figure for a menu in this currency. */
export function samplePrice(dollars: number, currency: string): MenuPrice {
  const step = CURRENCIES_BY_STEP.find(([, codes]) => codes.includes(currency))?.[0] ?? 0.5;
  const price = minor(dollars * 2 * toMinor(step, currency));
  return toMenuPrice(toMajor(price, currency), currency);
}
