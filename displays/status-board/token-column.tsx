import { BellRing, CookingPot } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import { useBox } from '#kit/ui/use-box.ts';
import type { BoardToken } from '#shared/live/protocol.ts';
import { fitTokens } from './fit-tokens.ts';
import { texts } from './texts.ts';
import styles from './token-column.module.css';

const PAGE_MS = 6000;

// Sizes are in the board's unit, which is 27 px on a 1080p TV.
const KINDS = {
  preparing: { Icon: CookingPot, title: texts.preparing, none: texts.nonePreparing, sizes: [4.2, 3.4, 2.7] },
  ready: { Icon: BellRing, title: texts.ready, none: texts.noneReady, sizes: [7, 5.4, 4.2] },
};

interface TokenColumnProps {
  kind: keyof typeof KINDS;
  tokens: readonly BoardToken[];
  unit: number;
  earlierDayOf: (token: BoardToken) => string | null;
}

function usePage(pages: number): number {
  const [page, setPage] = useState(0);
  const paging = pages > 1;
  if (page >= pages) setPage(0);
  useEffect(() => {
    if (!paging) return undefined;
    const timer = setInterval(() => setPage((shown) => shown + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [paging]);
  return page;
}

export function TokenColumn({ kind, tokens, unit, earlierDayOf }: TokenColumnProps): ReactNode {
  const { Icon, title, none, sizes } = KINDS[kind];
  const [ref, box] = useBox();
  const labels = tokens.map(({ tokenLabel }) => tokenLabel);
  const grid =
    box &&
    fitTokens(
      labels,
      box,
      sizes.map((size) => size * unit),
    );
  const perPage = grid ? grid.columns * grid.rows : 1;
  const pages = Math.max(1, Math.ceil(tokens.length / perPage));
  const page = usePage(pages);

  return (
    <section className={classes(styles.column, styles[kind])} aria-label={title}>
      <div className={styles.head}>
        <Icon size="2em" aria-hidden />
        <h2>{title}</h2>
      </div>
      <div ref={ref} className={styles.room}>
        {tokens.length === 0 && <p className={styles.none}>{none}</p>}
        {tokens.length > 0 && grid && (
          <ul
            className={styles.tokens}
            style={{
              fontSize: grid.fontSize,
              gridTemplate: `repeat(${grid.rows}, minmax(0, 1fr)) / repeat(${grid.columns}, minmax(0, 1fr))`,
            }}
          >
            {tokens.slice(page * perPage, (page + 1) * perPage).map((token) => (
              <li key={token.id} className={styles.token}>
                {token.tokenLabel}
                {earlierDayOf(token) && <small> {earlierDayOf(token)}</small>}
              </li>
            ))}
          </ul>
        )}
      </div>
      <p className={styles.page}>{pages > 1 && texts.page(page + 1, pages)}</p>
    </section>
  );
}
