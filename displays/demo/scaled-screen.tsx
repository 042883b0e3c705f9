import type { ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import { useBox, type Box } from '#kit/ui/use-box.ts';
import styles from './scaled-screen.module.css';

interface ScaledScreenProps {
  title: string;
  src: string;
  /** Of the device that it stands for. */
  size: Box;
  /** The device that it stands for where there is more height than width. */
  upright?: Box;
  hidden?: boolean;
}

/** A real screen, laid out at its device's size and scaled to fit its parent. */
export function ScaledScreen({
  title,
  src,
  size: wide,
  upright = wide,
  hidden = false,
}: ScaledScreenProps): ReactNode {
  const [ref, room] = useBox();
  const size = room && room.height > room.width ? upright : wide;
  const scale = room ? Math.min(room.width / size.width, room.height / size.height) : 0;
  return (
    <div ref={ref} className={classes(styles.room, hidden && styles.hidden)} aria-hidden={hidden}>
      <div className={styles.glass} style={{ width: size.width * scale, height: size.height * scale }}>
        <iframe title={title} src={src} style={{ ...size, transform: `scale(${scale})` }} />
      </div>
    </div>
  );
}
