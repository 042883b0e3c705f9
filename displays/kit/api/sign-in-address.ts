/** A page that leads back to this one once it has done its work. */
export function andBackHere(page: string): string {
  return `${page}?next=${encodeURIComponent(location.pathname + location.search)}`;
}

/** Signing in there leads back to this page. */
export function signInAddress(): string {
  return andBackHere('/login');
}
