// A fixed table rather than Intl: stored amounts depend on the digits, and Intl differs between runtimes.

/** The ISO 4217 currencies that a guest can pay in. */
export const CURRENCY_CODES: readonly string[] = `
  AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD
  CDF CHF CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD
  GNF GTQ GYD HKD HNL HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD
  KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO
  NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SBD SCR SDG SEK SGD SHP SLE
  SOS SRD SSP STN SVC SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX USD UYU UZS VED VES VND
  VUV WST XAF XCD XCG XOF XPF YER ZAR ZMW ZWG`
  .trim()
  .split(/\s+/);

const NO_DECIMALS = 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF'.split(' ');
const THREE_DECIMALS = 'BHD IQD JOD KWD LYD OMR TND'.split(' ');

const CODES_BY_SYMBOL: Record<string, string> = {
  '؋': 'AFN',
  '֏': 'AMD',
  Kz: 'AOA',
  $: 'ARS AUD BBD BMD BND BSD BZD CAD CLP COP CUP DOP FJD GYD HKD JMD KYD LRD MXN NAD NZD SBD SGD SRD TTD TWD USD UYU XCD',
  '₼': 'AZN',
  KM: 'BAM',
  '৳': 'BDT',
  Bs: 'BOB',
  R$: 'BRL',
  P: 'BWP',
  '¥': 'CNY JPY',
  '₡': 'CRC',
  Kč: 'CZK',
  kr: 'DKK ISK NOK SEK',
  'E£': 'EGP',
  '€': 'EUR',
  '£': 'FKP GBP GIP SHP SSP SYP',
  '₾': 'GEL',
  'GH₵': 'GHS',
  FG: 'GNF',
  Q: 'GTQ',
  L: 'HNL',
  Ft: 'HUF',
  Rp: 'IDR',
  '₪': 'ILS',
  '₹': 'INR',
  '⃀': 'KGS',
  '៛': 'KHR',
  CF: 'KMF',
  '₩': 'KPW KRW',
  '₸': 'KZT',
  '₭': 'LAK',
  'L£': 'LBP',
  Rs: 'LKR MUR NPR PKR',
  Ar: 'MGA',
  K: 'MMK',
  '₮': 'MNT',
  RM: 'MYR',
  '₦': 'NGN',
  C$: 'NIO',
  '₱': 'PHP',
  zł: 'PLN',
  '₲': 'PYG',
  lei: 'RON',
  '₽': 'RUB',
  RF: 'RWF',
  Db: 'STN',
  '฿': 'THB',
  T$: 'TOP',
  '₺': 'TRY',
  '₴': 'UAH',
  '₫': 'VND',
  FCFA: 'XAF',
  'Cg.': 'XCG',
  'F CFA': 'XOF',
  CFPF: 'XPF',
  R: 'ZAR',
  ZK: 'ZMW',
};

const SYMBOLS = new Map(
  Object.entries(CODES_BY_SYMBOL).flatMap(([symbol, codes]) =>
    codes.split(' ').map((code) => [code, symbol] as const),
  ),
);

export function decimalsOf(currency: string): number {
  if (NO_DECIMALS.includes(currency)) return 0;
  return THREE_DECIMALS.includes(currency) ? 3 : 2;
}

export function symbolOf(currency: string): string {
  return SYMBOLS.get(currency) ?? currency;
}
