import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { upload } from '#back-office/api/upload.ts';
import { websiteTexts } from '#back-office/texts/website.ts';
import { CardGrid, CardItem } from '#back-office/ui/card.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { call } from '#kit/api/call.ts';
import { classes } from '#kit/ui/classes.ts';
import type { CardsApi, Website } from '#shared/api/website.ts';
import type { PhotoSize } from '#shared/photo-sizes.ts';
import { EntryActions, NewButton, type EditorProps } from '../list-actions.tsx';
import { PhotoBox } from '../photo-box.tsx';
import { Reorder } from '../reorder.tsx';
import { useWebsite } from './use-website.ts';
import { WebsitePage } from './website-page.tsx';
import styles from './website.module.css';

type Part = 'areas' | 'testimonials';
type EntryOf<Name extends Part> = Website[Name][number];

interface CardListProps<Name extends Part> {
  part: Name;
  api: CardsApi;
  icon: LucideIcon;
  size: PhotoSize;
  editor: ComponentType<EditorProps<EntryOf<Name>>>;
  wordsOf: (entry: EntryOf<Name>) => { name: string; note: string; text: string };
}

/** One of the landing page's two lists. */
export function CardList<Name extends Part>({
  part,
  api,
  icon,
  size,
  editor,
  wordsOf,
}: CardListProps<Name>): ReactNode {
  const texts = websiteTexts[part];
  const read = useWebsite();
  const entries: EntryOf<Name>[] = read.data?.[part] ?? [];
  const actions = (
    <>
      <Reorder
        title={texts.reorder}
        items={entries.map((entry) => ({ id: entry.id, title: wordsOf(entry).name }))}
        save={(ids) => call(api.reorder, { ids })}
      />
      <NewButton editor={editor} />
    </>
  );

  function cardOf(entry: EntryOf<Name>): ReactNode {
    const { id, image } = entry;
    const { name, note, text } = wordsOf(entry);
    return (
      <CardItem key={id} className={classes(styles.entry, styles[part])}>
        <div dir="auto">
          <h2>{name}</h2>
          <p className={styles.note}>{note}</p>
        </div>
        <EntryActions {...{ entry, name, editor, texts }} remove={() => call(api.delete, { id })} />
        <p className={styles.words} dir="auto">
          {text}
        </p>
        <PhotoBox
          label={websiteTexts.pictureOf(name)}
          hint={null}
          photo={image}
          size={size}
          upload={(file) => upload(api.uploadPicture, { id }, file)}
          remove={() => call(api.removePicture, { id })}
        />
      </CardItem>
    );
  }

  return (
    <WebsitePage part={part} actions={actions}>
      <Loaded read={read}>
        {() =>
          entries.length === 0 ? (
            <Empty icon={icon} title={texts.empty} text={texts.emptyDetail} />
          ) : (
            <CardGrid label={texts.title} columnWidth={360}>
              {entries.map(cardOf)}
            </CardGrid>
          )
        }
      </Loaded>
    </WebsitePage>
  );
}
