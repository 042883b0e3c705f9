import { ChefHat, Megaphone, MonitorSmartphone, Printer, Store } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { NumberedSheet } from '#shared/api/demo.ts';
import { Exhibit, type Spotlight } from './exhibit.tsx';
import { PaperRoll } from './paper-roll.tsx';
import { ScaledScreen } from './scaled-screen.tsx';
import { texts } from './texts.ts';
import { useVisitorTill } from './visitor-till.ts';
import styles from './stage.module.css';

const SIZES = {
  till: { width: 1366, height: 768 },
  phone: { width: 390, height: 640 },
  tv: { width: 1920, height: 1080 },
  smallTv: { width: 1280, height: 720 },
  customer: { width: 1066, height: 600 },
};

const displayOf = (tillId: string): string => `/customer/?till=${tillId}`;

export function Stage({ tillId, sheets }: { tillId: string; sheets: readonly NumberedSheet[] }): ReactNode {
  const [enlarged, enlarge] = useState<string | null>(null);
  const spotlight: Spotlight = { enlarged, enlarge };
  const visitor = useVisitorTill();
  const followed = (visitor.inUse && visitor.id) || tillId;
  const customer = followed === tillId ? texts.customer : texts.yourCustomer;

  return (
    <div className={styles.stage}>
      <Exhibit {...texts.till} icon={Store} className={styles.till} href="/pos/" spotlight={spotlight}>
        <ScaledScreen title={texts.till.name} src="/pos/" size={SIZES.till} upright={SIZES.phone} />
      </Exhibit>
      <Exhibit {...texts.kitchen} icon={ChefHat} href="/kitchen/" spotlight={spotlight}>
        <ScaledScreen title={texts.kitchen.name} src="/kitchen/" size={SIZES.tv} />
      </Exhibit>
      <Exhibit {...customer} icon={MonitorSmartphone} href={displayOf(followed)} spotlight={spotlight}>
        {/* Both stay loaded, so that the visitor's first tap shows at once. */}
        {[tillId, visitor.id ?? []].flat().map((id) => (
          <ScaledScreen
            key={id}
            title={texts.customer.name}
            src={displayOf(id)}
            size={SIZES.customer}
            hidden={id !== followed}
          />
        ))}
      </Exhibit>
      <Exhibit {...texts.board} icon={Megaphone} href="/board/" spotlight={spotlight}>
        <ScaledScreen title={texts.board.name} src="/board/" size={SIZES.smallTv} />
      </Exhibit>
      <Exhibit {...texts.printer} icon={Printer} className={styles.printer} spotlight={spotlight}>
        <PaperRoll sheets={sheets} />
      </Exhibit>
    </div>
  );
}
