/** Follows the device between light and dark, unless the page has fixed its theme. */
export function followDeviceTheme(): void {
  const page = document.documentElement.dataset;
  if (page.theme) return;
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => {
    page.theme = dark.matches ? 'dark' : 'light';
  };
  dark.addEventListener('change', apply);
  apply();
}
