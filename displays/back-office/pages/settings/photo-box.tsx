import { ImagePlus, Trash2, Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useChange, type Work } from '#back-office/api/use-change.ts';
import { settingsTexts } from '#back-office/texts/settings.ts';
import { ConfirmDialog } from '#back-office/ui/form-dialog.tsx';
import { Toolbar } from '#back-office/ui/page.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { PHOTO_SIZES, type PhotoSize } from '#shared/photo-sizes.ts';
import { compressPhoto, UnusablePhoto } from './compress-photo.ts';
import styles from './photo-box.module.css';

const texts = settingsTexts.photo;

interface PhotoBoxProps {
  /** What the picture is: "Logo", "Photo". */
  label: string;
  photo: string | null;
  size?: PhotoSize;
  /** Null in a list, where it would repeat. */
  hint?: string | null;
  /** Gets the picture once it is compressed. */
  upload: (file: Blob) => ReturnType<Work>;
  remove: Work;
}

/** A picture, chosen or dropped, and saved at once. */
export function PhotoBox({
  label,
  photo,
  size = PHOTO_SIZES.tile,
  hint = texts.hint,
  upload,
  remove,
}: PhotoBoxProps): ReactNode {
  const { pending, change } = useChange();
  const [problem, setProblem] = useState<string | null>(null);
  const [removing, setRemoving] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  async function take(file: File | undefined): Promise<void> {
    setProblem(null);
    try {
      const compressed = await compressPhoto(file, size);
      change(() => upload(compressed), { fallback: texts.failed, show: setProblem });
    } catch (error) {
      setProblem(error instanceof UnusablePhoto ? error.message : texts.failed);
    }
  }

  const choose = photo ? texts.replace : texts.upload;
  return (
    <div className={styles.box}>
      <div
        className={styles.picture}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          void take(event.dataTransfer.files[0]);
        }}
      >
        {photo ? <img src={photo} alt={label} /> : <ImagePlus size={28} strokeWidth={1.5} aria-hidden />}
      </div>
      <div className={styles.controls}>
        <Toolbar>
          <Button
            size="small"
            icon={Upload}
            aria-label={texts.named(choose, label)}
            aria-disabled={pending}
            onClick={() => picker.current?.click()}
          >
            {choose}
          </Button>
          {photo && (
            <Button
              size="small"
              tone="quiet"
              icon={Trash2}
              aria-label={texts.named(texts.remove, label)}
              onClick={() => setRemoving(true)}
            >
              {texts.remove}
            </Button>
          )}
        </Toolbar>
        {problem ? <Problem>{problem}</Problem> : hint && <small>{hint}</small>}
      </div>
      <input
        ref={picker}
        type="file"
        accept="image/jpeg,image/png,image/webp,image/gif"
        hidden
        onChange={({ target }) => {
          if (target.files?.length) void take(target.files[0]);
          // Else choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
      {removing && (
        <ConfirmDialog
          title={texts.named(texts.remove, label)}
          submitLabel={texts.remove}
          save={remove}
          onClose={() => setRemoving(false)}
        />
      )}
    </div>
  );
}
