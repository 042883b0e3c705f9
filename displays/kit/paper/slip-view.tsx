import type { ReactNode } from 'react';
import type { Block, Emphasis, Slip } from '#shared/paper/slip.ts';
import { classes } from '../ui/classes.ts';
import styles from './slip-view.module.css';

function emphasised({ size, bold }: Emphasis): string {
  return classes(size && styles[size], bold && styles.bold);
}

function BlockView({ block }: { block: Block }): ReactNode {
  switch (block.kind) {
    case 'logo':
      return <img className={styles.logo} src={block.address} alt="" />;
    case 'rule':
      return <hr className={styles.rule} />;
    case 'banner':
      return <p className={styles.banner}>{block.text}</p>;
    case 'token':
      return <p className={styles.token}>{block.text}</p>;
    case 'text':
      return (
        <p className={classes(styles.text, emphasised(block))} style={{ textAlign: block.align }} dir="auto">
          {block.text}
        </p>
      );
    case 'row':
      return (
        <p className={classes(styles.row, emphasised(block))}>
          {block.lead !== undefined && <span className={styles.lead}>{block.lead}</span>}
          <span className={styles.middle} dir="auto">
            {block.text}
          </span>
          {block.figure && <span className={styles.figure}>{block.figure}</span>}
        </p>
      );
  }
}

/** A slip as a browser prints it, at the paper's true width in millimetres. */
export function SlipView({ slip, paperWidth }: { slip: Slip; paperWidth: number }): ReactNode {
  return (
    <div className={styles.slip} style={{ width: `${paperWidth}mm` }}>
      {slip.map((block, place) => (
        <BlockView key={place} block={block} />
      ))}
    </div>
  );
}
