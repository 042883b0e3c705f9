/** Resolves to whether it worked. If not, the text is left selected. */
export async function copyTextOf(element: HTMLElement): Promise<boolean> {
  getSelection()?.selectAllChildren(element);
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    // A page on the restaurant's plain HTTP has no `navigator.clipboard`, but may copy its selection.
    return document.execCommand('copy');
  }
}
