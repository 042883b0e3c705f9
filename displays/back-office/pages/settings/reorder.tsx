import { ArrowDown, ArrowUp, ArrowUpDown, GripVertical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  Button as AriaButton,
  GridList,
  GridListItem,
  ListLayout,
  useDragAndDrop,
  useListData,
  Virtualizer,
} from 'react-aria-components';
import type { Work } from '#back-office/api/use-change.ts';
import { settingsTexts } from '#back-office/texts/settings.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import styles from './reorder.module.css';

const texts = settingsTexts.reorder;
const quiet = buttonLook({ tone: 'quiet', size: 'small' });

// Only the rows in sight are drawn: a menu may have a thousand.
const ROWS = { estimatedRowSize: 46, gap: 4 };

interface Entry {
  id: string;
  title: string;
}

interface ReorderProps {
  /** Names the button and its dialog, such as "Reorder categories". */
  title: string;
  /** The button's face, where "Reorder" alone would not say what. */
  label?: string;
  items: readonly Entry[];
  save: (ids: string[]) => ReturnType<Work>;
}

function ReorderDialog({ title, items, save, onClose }: ReorderProps & { onClose: () => void }): ReactNode {
  const list = useListData({ initialItems: [...items] });
  const [said, setSaid] = useState('');
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ 'text/plain': list.getItem(key)?.title ?? '' })),
    onReorder({ keys, target }) {
      if (target.dropPosition === 'before') list.moveBefore(target.key, keys);
      else list.moveAfter(target.key, keys);
    },
  });

  /** The ends wrap round, so the last row is one press from the top. */
  function step(entry: Entry, by: -1 | 1): void {
    const count = list.items.length;
    const place = (list.items.findIndex(({ id }) => id === entry.id) + by + count) % count;
    list.move(entry.id, place);
    setSaid(texts.moved(entry.title, place + 1, count));
  }

  return (
    <FormDialog {...{ title, onClose }} save={() => save(list.items.map(({ id }) => id))}>
      <p className={styles.hint}>{texts.hint}</p>
      <Virtualizer layout={ListLayout} layoutOptions={ROWS}>
        <GridList
          className={styles.list}
          aria-label={title}
          items={list.items}
          dependencies={[list.items]}
          dragAndDropHooks={dragAndDropHooks}
        >
          {(entry) => (
            <GridListItem className={styles.row} textValue={entry.title}>
              <AriaButton slot="drag" className={quiet} aria-label={texts.drag(entry.title)}>
                <GripVertical size={16} aria-hidden />
              </AriaButton>
              <span className={styles.title}>
                <bdi>{entry.title}</bdi>
              </span>
              <AriaButton
                className={quiet}
                aria-label={texts.up(entry.title)}
                onPress={() => step(entry, -1)}
              >
                <ArrowUp size={16} aria-hidden />
              </AriaButton>
              <AriaButton
                className={quiet}
                aria-label={texts.down(entry.title)}
                onPress={() => step(entry, 1)}
              >
                <ArrowDown size={16} aria-hidden />
              </AriaButton>
            </GridListItem>
          )}
        </GridList>
      </Virtualizer>
      <p className="visually-hidden" role="status">
        {said}
      </p>
    </FormDialog>
  );
}

/** A button, and the dialog in which the owner puts a list in order. Nothing, for a list of one. */
export function Reorder(props: ReorderProps): ReactNode {
  const [open, setOpen] = useState(false);
  if (props.items.length < 2) return null;
  return (
    <>
      <Button size="small" icon={ArrowUpDown} aria-label={props.title} onClick={() => setOpen(true)}>
        {props.label ?? texts.open}
      </Button>
      {open && <ReorderDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
