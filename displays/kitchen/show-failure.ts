/** Fetched at once, so that it is here when the hub is not, but the first tickets do not wait for it. */
export const toasts = import('#kit/ui/toasts.tsx');

/** Takes the place of the failure before it. */
export function showFailure(message: string): void {
  void toasts.then(({ toast }) => toast.error(message, { id: 'kitchen' }));
}
