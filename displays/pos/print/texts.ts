export const texts = {
  receipt: 'Receipt',
  token: 'Token',
  print: 'Print',
  failed: 'Nothing was printed',
  nothingNamed: 'This address names no order or invoice. Print from the till or the Orders screen.',
  tryAgain: 'Try again',
};
