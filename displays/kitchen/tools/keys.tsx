import { useEffect, type ReactNode } from 'react';
import { holdTicketsStill, usePost, useTickets } from '../kitchen-feed.ts';
import { switchRush } from '../steps.ts';
import { nameOf } from '../tickets.ts';
import { useWall } from '../wall-state.ts';
import {
  advance,
  callAndLeave,
  collectFirst,
  dismiss,
  onSelected,
  selectByDigit,
  selectNext,
  startAll,
  turnPage,
} from './key-actions.ts';
import { switchLegend, useShown, type DialogName } from './shown.ts';
import { toolTexts } from './texts.ts';
import styles from './keys.module.css';

interface Binding {
  name: keyof typeof toolTexts.keys;
  /** As the legend shows them: a keyboard's key, then a number pad's, which is what most bump bars send. */
  caps: string[];
  keys: RegExp;
  act: (key: string) => void;
  offered?: boolean;
}

interface KeysProps {
  hasExpo: boolean;
  soldOut: boolean;
  viewOnly: boolean;
}

const DIGIT = /^[1-9]$/;
const wayOf = (key: string): 1 | -1 => (/left|up/.test(key) ? -1 : 1);
const open = (dialog: DialogName) => (): void => useShown.setState({ dialog });

function bindingsFor({ hasExpo, soldOut, viewOnly }: KeysProps, hasStations: boolean): Binding[] {
  const offered = !viewOnly;
  const bindings: Binding[] = [
    {
      name: 'select',
      caps: ['←', '→', '1–9'],
      keys: /^(arrow.*|[1-9])$/,
      act: (key) => (DIGIT.test(key) ? selectByDigit(Number(key)) : selectNext(wayOf(key))),
    },
    { name: 'start', caps: ['S', '+'], keys: /^[s+]$/, act: () => onSelected(startAll), offered },
    { name: 'bump', caps: ['B', 'Enter'], keys: /^(b|enter)$/, act: () => onSelected(advance), offered },
    {
      name: 'call',
      caps: ['C'],
      keys: /^c$/,
      act: () => onSelected(callAndLeave),
      offered: offered && hasExpo,
    },
    { name: 'recall', caps: ['R', '−'], keys: /^[r-]$/, act: open('recall'), offered },
    { name: 'rush', caps: ['U', '*'], keys: /^[u*]$/, act: () => onSelected(switchRush), offered },
    { name: 'collect', caps: ['D', '.'], keys: /^[d.,]$/, act: collectFirst, offered },
    { name: 'page', caps: ['PgUp', 'PgDn'], keys: /^page/, act: (key) => turnPage(wayOf(key)) },
    { name: 'station', caps: ['T', '/'], keys: /^[t/]$/, act: open('station'), offered: hasStations },
    { name: 'quantities', caps: ['A'], keys: /^a$/, act: open('quantities') },
    { name: 'soldOut', caps: ['O'], keys: /^o$/, act: open('soldOut'), offered: offered && soldOut },
    { name: 'legend', caps: ['H', '0'], keys: /^[h?0]$/, act: switchLegend },
  ];
  return bindings.filter((binding) => binding.offered ?? true);
}

/** In a dialog a digit takes that choice, arrows go through them, and 0 closes it for a pad with no Escape. */
function pressInDialog(dialog: HTMLDialogElement, key: string): boolean {
  const choices = Array.from(dialog.querySelectorAll<HTMLElement>('[data-choice]'));
  if (key === '0') dialog.close();
  else if (choices.length === 0) return false;
  else if (DIGIT.test(key)) choices[Number(key) - 1]?.click();
  else if (key.startsWith('arrow')) {
    const at = choices.findIndex((choice) => choice === document.activeElement);
    choices[at < 0 ? 0 : at + wayOf(key)]?.focus();
  } else return false;
  return true;
}

/** Whether the key was the kitchen's. */
function press({ key: pressed, target, repeat }: KeyboardEvent, bindings: readonly Binding[]): boolean {
  const key = pressed.toLowerCase();
  if (!(target instanceof HTMLElement) || target instanceof HTMLInputElement) return false;
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  if (dialog) return useShown.getState().dialog !== null && !repeat && pressInDialog(dialog, key);
  // The back office's shell has fields and menus of its own.
  if (target.closest('select, textarea, [role=menu], [role=dialog]')) return false;
  if (key === 'enter' && target.closest('button, a')) return false;
  if (key === 'escape') dismiss();
  const binding = bindings.find(({ keys }) => keys.test(key));
  if (!binding) return false;
  if (repeat && binding.name !== 'select') return true;
  // Enter is now for the selected ticket, not for a button that was last touched.
  if (binding.name === 'select') target.blur();
  holdTicketsStill();
  binding.act(key);
  useShown.setState(({ legend }) => ({ legend: legend ?? true }));
  return true;
}

/** Works the whole screen from a keyboard or a bump bar, whichever buttons it shows, and draws the legend. */
export function Keys(props: KeysProps): ReactNode {
  const bindings = bindingsFor(
    props,
    usePost(({ stations }) => stations.length > 0),
  );
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event, bindings)) event.preventDefault();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [bindings]);
  const legend = useShown((shown) => shown.legend);
  const selected = useWall((wall) => wall.selected);
  const ticket = useTickets((tickets) => tickets?.find(({ key }) => key === selected));
  return (
    <>
      <p className="visually-hidden" aria-live="polite">
        {ticket && toolTexts.selected(nameOf(ticket))}
      </p>
      {legend && (
        <section className={styles.legend} aria-label={toolTexts.keysTitle}>
          {bindings.map(({ name, caps }) => (
            <p key={name}>
              {caps.map((cap) => (
                <kbd key={cap}>{cap}</kbd>
              ))}{' '}
              {toolTexts.keys[name]}
            </p>
          ))}
        </section>
      )}
    </>
  );
}
