import { mount } from '#kit/mount.tsx';
import { VenueFrame } from '#site/shell/venue-frame.tsx';
import { ComingSoon } from './coming-soon.tsx';

mount(<VenueFrame>{(venue) => <ComingSoon venue={venue} />}</VenueFrame>);
