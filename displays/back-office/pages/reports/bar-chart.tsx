import { useState, type PointerEvent, type ReactNode } from 'react';
import { reportTexts } from '#back-office/texts/reports.ts';
import { classes } from '#kit/ui/classes.ts';
import { useBox, type Box } from '#kit/ui/use-box.ts';
import { axisFor } from './axis.ts';
import styles from './bar-chart.module.css';

export interface Bar {
  /** Under the axis, where there is room. */
  tick: string;
  value: number;
  /** Says in full what the bar is and what it comes to. */
  reading: string;
}

const MARGIN = { top: 8, right: 12, bottom: 24 };
const CHARACTER_WIDTH = 7;
const TICK_GAP = 12;
const WIDEST_BAR = 48;

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const widthOf = (labels: string[]): number =>
  Math.max(...labels.map(({ length }) => length)) * CHARACTER_WIDTH + TICK_GAP;

interface PlotProps {
  bars: readonly Bar[];
  symbol: string;
  box: Box;
  chosen: number | null;
  onChoose: (index: number | null) => void;
}

function Plot({ bars, symbol, box, chosen, onChoose }: PlotProps): ReactNode {
  const axis = axisFor(bars.map(({ value }) => value));
  const labelOf = (value: number): string =>
    `${value < 0 ? '-' : ''}${symbol}${compact.format(Math.abs(value))}`;
  const [low, high] = [Math.min(...axis), Math.max(...axis)];
  const [left, right] = [widthOf(axis.map(labelOf)), box.width - MARGIN.right];
  const height = box.height - MARGIN.top - MARGIN.bottom;
  const yOf = (value: number): number => Math.round(MARGIN.top + ((high - value) / (high - low)) * height);
  const slot = (right - left) / bars.length;
  const width = Math.min(slot * 0.72, WIDEST_BAR);
  const tickWidth = widthOf(bars.map(({ tick }) => tick));
  const tickEvery = Math.ceil(tickWidth / slot);

  function point({ clientX, currentTarget }: PointerEvent): void {
    const index = Math.floor((clientX - currentTarget.getBoundingClientRect().left - left) / slot);
    onChoose(Math.max(0, Math.min(bars.length - 1, index)));
  }
  return (
    <svg
      {...box}
      aria-hidden
      onPointerDown={point}
      onPointerMove={point}
      // A finger leaves as it lifts, and its reading should stay.
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onChoose(null)}
    >
      {chosen !== null && (
        <rect
          className={styles.chosen}
          x={left + chosen * slot}
          y={MARGIN.top}
          width={slot}
          height={height}
        />
      )}
      {axis.map((value) => (
        <g key={value} transform={`translate(0 ${yOf(value) + 0.5})`}>
          <line className={classes(value === 0 && styles.zero)} x1={left} x2={right} />
          <text x={left - 8} dy="0.35em" textAnchor="end">
            {labelOf(value)}
          </text>
        </g>
      ))}
      {bars.map(({ tick, value }, index) => {
        const middle = left + (index + 0.5) * slot;
        // The smallest sale still shows.
        const length = value === 0 ? 0 : Math.max(2, Math.abs(yOf(value) - yOf(0)));
        const hasTick = index % tickEvery === 0 && middle + (tickWidth - TICK_GAP) / 2 <= box.width;
        return (
          <g key={middle}>
            <rect
              className={value < 0 ? styles.loss : styles.gain}
              x={middle - width / 2}
              y={value < 0 ? yOf(0) + 1 : yOf(0) - length}
              width={width}
              height={length}
              rx={2}
            />
            {hasTick && (
              <text x={middle} y={box.height - 4} textAnchor="middle">
                {tick}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

/** A pointer picks a bar. So do the arrow keys, through an unseen slider that screen readers also read. */
export function BarChart({
  label,
  bars,
  symbol,
}: {
  label: string;
  bars: readonly Bar[];
  symbol: string;
}): ReactNode {
  const [ref, box] = useBox();
  const [picked, setPicked] = useState<number | null>(null);
  const chosen = picked !== null && picked < bars.length ? picked : null;
  const values = bars.map(({ value }) => value);
  const shown = chosen ?? values.indexOf(Math.max(...values));
  const reading = bars[shown]?.reading;
  return (
    <div className={styles.chart}>
      <p className={styles.reading}>
        {chosen === null && <span>{reportTexts.chart.highest} · </span>}
        {reading}
      </p>
      <input
        className="visually-hidden"
        type="range"
        aria-label={label}
        aria-valuetext={reading}
        max={bars.length - 1}
        value={shown}
        onChange={({ target }) => setPicked(target.valueAsNumber)}
        onFocus={() => setPicked(shown)}
        onBlur={() => setPicked(null)}
      />
      <div ref={ref} className={styles.plot}>
        {box && <Plot {...{ bars, symbol, box, chosen }} onChoose={setPicked} />}
      </div>
    </div>
  );
}
