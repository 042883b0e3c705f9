import { ArrowRight, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useRead } from '#back-office/api/use-read.ts';
import { ConflictsNote } from '#back-office/cloud-link/conflicts.tsx';
import { FreshnessLine } from '#back-office/cloud-link/freshness-line.tsx';
import { SalesToCheck } from '#back-office/offline-sales/sales-to-check.tsx';
import { ScreenLinks } from '#back-office/screens/screen-links.tsx';
import { PLACES } from '#back-office/shell/places.ts';
import { formatDay, useStore } from '#back-office/shell/store-context.ts';
import { homeTexts as texts } from '#back-office/texts/home.ts';
import { Card, Tile, Tiles } from '#back-office/ui/card.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { servedBy } from '#kit/api/served-by.ts';
import { userMay, useUser } from '#kit/api/session.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { dashboardApi } from '#shared/api/dashboard.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import { SampleOffer } from './sample-offer.tsx';
import { SetUpOffer } from './set-up-offer.tsx';
import { TodaysReservations } from './todays-reservations.tsx';
import { TopSellers } from './top-sellers.tsx';
import styles from './home.module.css';

const TOPICS = ['sales', 'customers', 'reservations', 'menu', 'tables', 'settings'] as const;

export default function Home(): ReactNode {
  const user = useUser();
  const { businessDay } = useStore();
  const read = useRead(dashboardApi.today, {}, { topics: TOPICS });
  if (!user) return null;

  const toReports = userMay(user, PLACES.reports.access) && (
    <Link to={PLACES.reports.path} className={buttonLook({ size: 'small' })}>
      {texts.toReports} <ArrowRight size={16} aria-hidden />
    </Link>
  );
  const lead = texts.lead(formatDay(businessDay, { dateStyle: 'full' }));
  return (
    <Page title={texts.greeting(user.name)} lead={lead} actions={toReports}>
      <FreshnessLine />
      <ConflictsNote />
      {userMay(user, signUpApi.addSample.access) && (servedBy === 'hub' ? <SampleOffer /> : <SetUpOffer />)}
      <SalesToCheck />
      <Loaded read={read} failed={texts.loadFailed}>
        {(today) => (
          <>
            <Tiles>
              <Tile {...texts.orders} value={today.ordersCount.toLocaleString()} />
              <Tile {...texts.newCustomers} value={today.newCustomerCount.toLocaleString()} />
              <Tile {...texts.repeatCustomers} value={today.repeatedCustomerCount.toLocaleString()} />
            </Tiles>
            <div className={styles.lists}>
              <TodaysReservations reservations={today.reservations} />
              <Card title={texts.topSellers.title} flush>
                {today.topSellingItems.length > 0 ? (
                  <TopSellers items={today.topSellingItems} />
                ) : (
                  <Empty icon={TrendingUp} level={3} title={texts.topSellers.none} />
                )}
              </Card>
            </div>
            <ScreenLinks />
          </>
        )}
      </Loaded>
    </Page>
  );
}
