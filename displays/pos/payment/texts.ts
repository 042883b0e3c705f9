export const paymentTexts = {
  discount: 'Discount',
  service: 'Service charge',
  paidSoFar: 'Paid so far',
  left: 'Left to pay',
  shared: 'Part',
  amount: 'Amount to pay now',
  tooMuch: (due: string): string => `Only ${due} is left to pay.`,
  nothing: 'Enter more than nothing.',
  tip: 'Tip',
  tips: 'Tip in percent',
  noTip: 'No tip',
  rounding: (amount: string): string => `Cash rounding ${amount}`,
};
