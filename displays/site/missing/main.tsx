import { MapPinOff } from 'lucide-react';
import { mount } from '#kit/mount.tsx';
import { Placard } from '#kit/ui/placard.tsx';
import { texts } from '#site/shell/texts.ts';
import styles from '#site/shell/venue-frame.module.css';

mount(
  <main className={styles.alone}>
    <Placard icon={MapPinOff} title={texts.missing} text={texts.missingHelp} level={1} />
  </main>,
);
