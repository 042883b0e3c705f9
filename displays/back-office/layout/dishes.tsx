import type { ReactNode } from 'react';

/** Some of the sample's pictures, as decoration. */
export function Dishes({ slugs, className }: { slugs: readonly string[]; className?: string }): ReactNode {
  return (
    <span className={className}>
      {slugs.map((slug) => (
        <img key={slug} src={`/sample/${slug}.svg`} alt="" width={400} height={300} loading="lazy" />
      ))}
    </span>
  );
}
