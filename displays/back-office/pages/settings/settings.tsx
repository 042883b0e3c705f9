import {
  Armchair,
  BookOpen,
  CalendarCheck,
  Cloud,
  ConciergeBell,
  CookingPot,
  CreditCard,
  DatabaseBackup,
  Globe,
  MonitorSmartphone,
  Percent,
  Printer,
  ReceiptText,
  Rocket,
  Server,
  Store,
  Webhook,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, Outlet, useLocation } from 'react-router-dom';
import { ConflictsCount } from '#back-office/cloud-link/conflicts.tsx';
import { CLOUD_SETTINGS, HUB_SETTINGS, LINK_SETTINGS } from '#back-office/cloud-link/paths.ts';
import { PLACES } from '#back-office/shell/places.ts';
import { settingsTexts } from '#back-office/texts/settings.ts';
import { isServedHere } from '#kit/api/served-by.ts';
import { useUser } from '#kit/api/session.ts';
import type { ServerRole } from '#shared/server-role.ts';
import styles from './settings.module.css';

const texts = settingsTexts.menu;
const ROOT = PLACES.settings.path;

const DETAILS = { title: texts.details, path: ROOT, icon: Store };
const EVERY_SUBJECT: { title: string; path: string; icon: LucideIcon; only?: ServerRole }[] = [
  { title: texts.print, path: `${ROOT}/print-settings`, icon: ReceiptText },
  { title: texts.printers, path: `${ROOT}/printers`, icon: Printer, only: 'hub' },
  { title: texts.screens, path: `${ROOT}/screens`, icon: MonitorSmartphone, only: 'hub' },
  { title: texts.tables, path: `${ROOT}/tables`, icon: Armchair },
  { title: texts.onlineBooking, path: `${ROOT}/online-booking`, icon: CalendarCheck },
  { title: texts.menuItems, path: `${ROOT}/menu-items`, icon: BookOpen },
  { title: texts.stations, path: `${ROOT}/stations`, icon: CookingPot },
  { title: texts.taxes, path: `${ROOT}/tax-setup`, icon: Percent },
  { title: texts.paymentTypes, path: `${ROOT}/payment-types`, icon: CreditCard },
  { title: texts.fullService, path: `${ROOT}/full-service`, icon: ConciergeBell },
  { title: texts.website, path: `${ROOT}/website`, icon: Globe },
  { title: texts.webhooks, path: `${ROOT}/webhooks`, icon: Webhook },
  { title: texts.backups, path: `${ROOT}/backups`, icon: DatabaseBackup, only: 'hub' },
  { title: texts.cloud, path: CLOUD_SETTINGS, icon: Cloud, only: 'hub' },
  { title: texts.hub, path: HUB_SETTINGS, icon: Server, only: 'cloud' },
  { title: texts.goLive, path: `${ROOT}/go-live`, icon: Rocket },
];
const SUBJECTS = EVERY_SUBJECT.filter(isServedHere);

export default function Settings(): ReactNode {
  const here = useLocation().pathname.toLowerCase();
  const current = SUBJECTS.find(({ path }) => here.startsWith(path)) ?? DETAILS;
  const menu = useRef<HTMLElement>(null);
  useEffect(() => {
    menu.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [current]);

  // Only the hub's page is open then, so the menu would lead nowhere.
  if (useUser()?.lapsed) return <Outlet />;
  return (
    <div className={styles.frame}>
      <div className={styles.settings}>
        <nav ref={menu} className={styles.menu} aria-label={texts.label}>
          {[DETAILS, ...SUBJECTS].map(({ title, path, icon: Icon }) => (
            <Link key={path} to={path} aria-current={path === current.path ? 'page' : undefined}>
              <Icon size={17} aria-hidden />
              {title}
              {path === LINK_SETTINGS && <ConflictsCount />}
            </Link>
          ))}
        </nav>
        <Outlet />
      </div>
    </div>
  );
}
