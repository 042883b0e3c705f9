import type { ReactNode } from 'react';
import { CHARACTER, type PictureLine, type Sheet, type Span } from '#shared/paper/sheet.ts';
import { classes } from '../ui/classes.ts';
import styles from './sheet-view.module.css';

const LINE_EMS = 1.3;

/** One bar for each run of black dots. */
function barsOf({ dots, width, height }: PictureLine): string {
  const bytes = atob(dots);
  const isBlack = (x: number, y: number): boolean =>
    x < width && (bytes.charCodeAt((y * width + x) >> 3) & (0x80 >> (x & 7))) !== 0;
  let bars = '';
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = x;
      while (isBlack(x, y)) x++;
      if (x > from) bars += `M${from} ${y}H${x}v1H${from}z`;
    }
  }
  return bars;
}

function Picture({ line }: { line: PictureLine }): ReactNode {
  const width = `${line.width / CHARACTER.width}ch`;
  return (
    <svg
      className={styles.picture}
      style={{ width }}
      viewBox={`0 0 ${line.width} ${line.height}`}
      aria-hidden
    >
      <path d={barsOf(line)} />
    </svg>
  );
}

function Characters({ span: { text, bold, invert, width, height } }: { span: Span }): ReactNode {
  return (
    <span
      className={classes(styles.span, bold && styles.bold, invert && styles.invert)}
      style={{ width: `${text.length * width}ch`, height: `${height * LINE_EMS}em` }}
    >
      <span style={{ transform: `scale(${width}, ${height})` }}>{text}</span>
    </span>
  );
}

/** A printer's sheet, drawn as thermal paper. The surrounding font size sets its size. */
export function SheetView({ sheet }: { sheet: Sheet }): ReactNode {
  return (
    <div className={styles.sheet} style={{ width: `${sheet.columns}ch`, lineHeight: LINE_EMS }}>
      {sheet.lines.map((line, row) => (
        <div key={row} style={{ textAlign: line.align, minHeight: `${LINE_EMS}em` }}>
          {line.kind === 'picture' ? (
            <Picture line={line} />
          ) : (
            line.spans.map((span, place) => <Characters key={place} span={span} />)
          )}
        </div>
      ))}
    </div>
  );
}
