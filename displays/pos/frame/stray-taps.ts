/**
 * The hub can answer between the two halves of a double tap, and the second would then land on whatever has
 * taken the button's place: a dish under the dialog, or the next Ready token. Made for `useEffect`.
 */
export function ignoreStrayTaps(): () => void {
  let first: Element | null = null;
  const check = (event: MouseEvent): void => {
    if (!(event.target instanceof Element)) return;
    if (event.detail === 1) first = event.target.closest('button');
    if (event.detail !== 2 || !first || first.contains(event.target)) return;
    // Two quick taps on a keypad are two digits.
    if (first.closest('[data-keypad]')?.contains(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', check, true);
  return () => removeEventListener('click', check, true);
}
