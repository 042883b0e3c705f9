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
import { Fragment, useEffect, useRef, type ReactNode } from 'react';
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

interface Subject {
  title: string;
  path: string;
  icon: LucideIcon;
  only?: ServerRole;
}

const DETAILS: Subject = { title: texts.details, path: ROOT, icon: Store };
const GROUPS: { heading: string; subjects: Subject[] }[] = [
  {
    heading: texts.groups.restaurant,
    subjects: [
      DETAILS,
      { title: texts.tables, path: `${ROOT}/tables`, icon: Armchair },
      { title: texts.fullService, path: `${ROOT}/full-service`, icon: ConciergeBell },
    ],
  },
  {
    heading: texts.groups.selling,
    subjects: [
      { title: texts.menuItems, path: `${ROOT}/menu-items`, icon: BookOpen },
      { title: texts.stations, path: `${ROOT}/stations`, icon: CookingPot },
      { title: texts.taxes, path: `${ROOT}/tax-setup`, icon: Percent },
      { title: texts.paymentTypes, path: `${ROOT}/payment-types`, icon: CreditCard },
    ],
  },
  {
    heading: texts.groups.equipment,
    subjects: [
      { title: texts.print, path: `${ROOT}/print-settings`, icon: ReceiptText },
      { title: texts.printers, path: `${ROOT}/printers`, icon: Printer, only: 'hub' },
      { title: texts.screens, path: `${ROOT}/screens`, icon: MonitorSmartphone, only: 'hub' },
    ],
  },
  {
    heading: texts.groups.online,
    subjects: [
      { title: texts.website, path: `${ROOT}/website`, icon: Globe },
      { title: texts.onlineBooking, path: `${ROOT}/online-booking`, icon: CalendarCheck },
      { title: texts.webhooks, path: `${ROOT}/webhooks`, icon: Webhook },
    ],
  },
  {
    heading: texts.groups.system,
    subjects: [
      { title: texts.backups, path: `${ROOT}/backups`, icon: DatabaseBackup, only: 'hub' },
      { title: texts.cloud, path: CLOUD_SETTINGS, icon: Cloud, only: 'hub' },
      { title: texts.hub, path: HUB_SETTINGS, icon: Server, only: 'cloud' },
      { title: texts.goLive, path: `${ROOT}/go-live`, icon: Rocket },
    ],
  },
];
const BELOW_ROOT = GROUPS.flatMap(({ subjects }) => subjects).filter(
  (subject) => subject !== DETAILS && isServedHere(subject),
);

export default function Settings(): ReactNode {
  const here = useLocation().pathname.toLowerCase();
  const current = BELOW_ROOT.find(({ path }) => here.startsWith(path)) ?? DETAILS;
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
          {GROUPS.map(({ heading, subjects }) => (
            <Fragment key={heading}>
              <p className={styles.heading}>{heading}</p>
              {subjects.filter(isServedHere).map(({ title, path, icon: Icon }) => (
                <Link key={path} to={path} aria-current={path === current.path ? 'page' : undefined}>
                  <Icon size={17} aria-hidden />
                  {title}
                  {path === LINK_SETTINGS && <ConflictsCount />}
                </Link>
              ))}
            </Fragment>
          ))}
        </nav>
        <Outlet />
      </div>
    </div>
  );
}
