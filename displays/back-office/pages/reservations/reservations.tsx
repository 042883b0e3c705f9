import { CalendarClock, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { reservationTexts as texts } from '#back-office/texts/reservations.ts';
import { CardGrid } from '#back-office/ui/card.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page, Toolbar } from '#back-office/ui/page.tsx';
import { Pager } from '#back-office/ui/pager.tsx';
import { PeriodFilter } from '#back-office/ui/period-filter.tsx';
import { SearchBox } from '#back-office/ui/search-box.tsx';
import { Segments } from '#back-office/ui/segments.tsx';
import { userMay, useUser } from '#kit/api/session.ts';
import { useHubNow } from '#kit/live/hub-clock.ts';
import { Button } from '#kit/ui/button.tsx';
import { RESERVATION_FILTERS, reservationsApi } from '#shared/api/reservations.ts';
import { AddDialog } from './add-dialog.tsx';
import { BookingCard } from './booking-card.tsx';
import { DayStepper } from './day-stepper.tsx';
import { OpenedBooking, type Opened } from './opened-booking.tsx';
import { Timeline } from './timeline.tsx';
import { useBookings, type Looking } from './use-bookings.ts';

const CLOCK_TICK_MS = 15_000;
const VIEWS = (['list', 'timeline'] as const).map((value) => ({ value, label: texts.views[value] }));

export default function Reservations(): ReactNode {
  const today = useStore().businessDay;
  const now = useHubNow(CLOCK_TICK_MS);
  const mayEdit = userMay(useUser(), reservationsApi.add.access);
  const [looking, setLooking] = useState<Looking>({
    view: 'list',
    period: { type: 'today' },
    q: '',
    page: 1,
  });
  const [adding, setAdding] = useState(false);
  const [opened, setOpened] = useState<Opened | null>(null);

  const { view, period, q, page, day = today } = looking;
  const look = (changes: Partial<Looking>): void => setLooking({ ...looking, page: 1, ...changes });
  const venue = useRead(reservationsApi.init, {}, { topics: ['tables', 'settings'] });
  const { bookings, hasNext } = useBookings({ ...looking, day });

  const list = (
    <Loaded read={bookings}>
      {(shown) => (
        <>
          {shown.length === 0 ? (
            <Empty icon={CalendarClock} title={texts.empty} />
          ) : (
            <CardGrid label={texts.title}>
              {shown.map((booking) => (
                <BookingCard key={booking.id} {...{ booking, now, mayEdit }} onOpen={setOpened} />
              ))}
            </CardGrid>
          )}
          <Pager summary={q && texts.found(q)} {...{ page, hasNext }} onPage={(to) => look({ page: to })} />
        </>
      )}
    </Loaded>
  );

  const newButton = (
    <Button size="small" tone="primary" icon={Plus} onClick={() => setAdding(true)}>
      {commonTexts.new}
    </Button>
  );
  return (
    <Page title={texts.title} actions={mayEdit && newButton}>
      <Toolbar>
        <Segments
          label={texts.views.label}
          options={VIEWS}
          value={view}
          onChange={(to) => look({ view: to })}
        />
        {view === 'list' ? (
          <>
            <SearchBox label={texts.search} initial={q} onSearch={(text) => look({ q: text })} />
            {!q && (
              <PeriodFilter
                types={RESERVATION_FILTERS}
                value={period}
                onChange={(to) => look({ period: to })}
              />
            )}
          </>
        ) : (
          <DayStepper day={day} onChange={(to) => look({ day: to === today ? undefined : to })} />
        )}
      </Toolbar>
      <Loaded read={venue} failed={commonTexts.tablesFailed}>
        {(known) => (
          <>
            {view === 'list' ? (
              list
            ) : (
              <Loaded read={bookings}>
                {(shown) => (
                  <Timeline
                    key={day}
                    tables={known.storeTables}
                    bookings={shown}
                    {...{ day, now }}
                    onOpen={setOpened}
                  />
                )}
              </Loaded>
            )}
            {adding && (
              <AddDialog
                venue={known}
                day={view === 'timeline' ? day : today}
                onClose={() => setAdding(false)}
              />
            )}
            {opened && (
              <OpenedBooking
                to={opened.to}
                booking={bookings.data?.find(({ id }) => id === opened.booking.id) ?? opened.booking}
                tables={known.storeTables}
                {...{ now, mayEdit }}
                onClose={() => setOpened(null)}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
