import { mount } from '#kit/mount.tsx';
import { VenueFrame } from '#site/shell/venue-frame.tsx';
import { Classes } from './classes.tsx';

mount(<VenueFrame>{(venue) => <Classes venue={venue} />}</VenueFrame>);
