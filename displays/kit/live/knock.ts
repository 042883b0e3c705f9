const EVERY_MS = 1000;
const TIMEOUT_MS = 2500;
// A browser keeps up to six connections to a host. Each may be dead, and would swallow one later call.
const KEPT_CONNECTIONS = 6;

/**
 * Asks every second whether a lost hub is there, until the returned function is called. By HTTP, because
 * Chromium holds back a page's WebSockets by up to five seconds once many of them have failed.
 * `isBack` says that the knock before this one got no answer.
 */
export function knock(onAnswer: (isBack: boolean) => void): () => void {
  const unanswered = new Set<AbortController>();
  let round = 0;
  let lastAnswered = -Infinity;

  const ask = async (): Promise<void> => {
    const mine = round;
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
    unanswered.add(abort);
    const isThere = await fetch('/healthz', { cache: 'no-store', signal: abort.signal })
      .then(async (response) => Boolean(await response.text()) && response.ok)
      .catch(() => false);
    clearTimeout(timer);
    if (!unanswered.delete(abort) || !isThere || mine <= lastAnswered) return;
    const isBack = mine > lastAnswered + 1;
    lastAnswered = mine;
    onAnswer(isBack);
  };

  for (let count = 0; count < KEPT_CONNECTIONS; count++) void ask();
  const knocking = setInterval(() => {
    round++;
    void ask();
  }, EVERY_MS);
  return () => {
    clearInterval(knocking);
    for (const abort of unanswered) abort.abort();
    unanswered.clear();
  };
}
