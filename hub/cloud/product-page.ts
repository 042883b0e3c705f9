import type { Server } from '#core/server.ts';
import type { Installer } from '#restaurant/accounts/support-contact.ts';
import { sitePage, type Preview } from '#restaurant/site/site-page.ts';
import { operatorApi } from '#shared/api/operator.ts';
import { Refusal } from '#shared/refusal.ts';

const PREVIEW: Preview = {
  title: 'Servery: the restaurant system that keeps serving',
  description:
    'Till, kitchen display, order board and back office in one. With a small computer in the restaurant, service needs no internet.',
};

/** The cloud's front page, for whoever is not signed in. */
export function serveProductPage(
  { api, pages, sessions }: Server,
  publicUrl: () => string,
  { email, phone }: Installer,
): void {
  api.direct(operatorApi.contact, () => Promise.resolve({ email: email ?? null, phone: phone ?? null }));

  pages.add(async (path, request) => {
    if (path !== '/') return undefined;
    // A session that cannot be checked just now is left to the back office, which knows how to wait.
    const isSignedOut = await sessions.callerOf(request).then(
      () => false,
      (error: unknown) => error instanceof Refusal && error.status === 401,
    );
    return isSignedOut ? sitePage('product', PREVIEW, { url: new URL(publicUrl()) }) : undefined;
  });
}
