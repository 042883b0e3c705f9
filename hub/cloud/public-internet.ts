import { Resolver } from 'node:dns/promises';
import { connectDirectly, isPublic, type Reach } from '#restaurant/webhooks/reach.ts';

/** Anyone can register and set a webhook, so none may reach the network that the cloud itself is on. */
export const publicInternet: Reach = {
  allows: isPublic,
  refusal: 'The cloud sends only to public addresses, and this leads to a private or reserved one.',
  // Not `lookup`: that has two threads, which one restaurant's silent name server could keep from everyone.
  async resolve(name, signal) {
    const resolver = new Resolver({ timeout: 2000, tries: 2 });
    signal.addEventListener('abort', () => resolver.cancel());
    const answers = await Promise.allSettled([resolver.resolve4(name), resolver.resolve6(name)]);
    return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  },
  connect: connectDirectly,
};
