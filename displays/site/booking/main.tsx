import { mount } from '#kit/mount.tsx';
import { VenueFrame } from '#site/shell/venue-frame.tsx';
import { BookingPage } from './booking-page.tsx';

mount(<VenueFrame isBooking>{(venue) => <BookingPage venue={venue} />}</VenueFrame>);
