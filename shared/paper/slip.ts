import type { Alignment } from './sheet.ts';

export interface Emphasis {
  /** `tall` keeps the number of columns; `large` halves it. */
  size?: 'tall' | 'large';
  bold?: boolean;
}

export interface TextBlock extends Emphasis {
  kind: 'text';
  text: string;
  align: Alignment;
}

/** Three cells. Only the middle one wraps, so the quantity and the price stay in their columns. */
export interface RowBlock extends Emphasis {
  kind: 'row';
  lead?: string;
  text: string;
  figure?: string;
}

export type Block =
  | TextBlock
  | RowBlock
  | { kind: 'banner'; text: string }
  | { kind: 'token'; text: string }
  | { kind: 'logo'; address: string }
  | { kind: 'rule' };

/** What a piece of paper says, whether a thermal printer or a browser prints it. */
export type Slip = Block[];

const RULE: Block = { kind: 'rule' };

type Optional = string | null | undefined | false;

/** One block for each line of the text, and none when there is no text. */
function lines(text: Optional, align: Alignment, emphasis: Emphasis): Slip {
  if (!text) return [];
  return text.split(/\r?\n/).map((line) => ({ kind: 'text', text: line, align, ...emphasis }));
}

export function centred(text: Optional, emphasis: Emphasis = {}): Slip {
  return lines(text, 'center', emphasis);
}

export function flushLeft(text: Optional, emphasis: Emphasis = {}): Slip {
  return lines(text, 'left', emphasis);
}

export function banner(text: Optional): Slip {
  return text ? [{ kind: 'banner', text }] : [];
}

export function row(text: string, figure: string, emphasis: Emphasis = {}): Block {
  return { kind: 'row', text, figure, ...emphasis };
}

/** The parts that have something in them, with a rule between each two. */
export function ruled(...parts: Slip[]): Slip {
  return parts.filter((part) => part.length > 0).flatMap((part, place) => (place ? [RULE, ...part] : part));
}
