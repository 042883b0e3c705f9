import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { mount } from '#kit/mount.tsx';
import { Banner } from '#kit/ui/banner.tsx';
import { venuePagesApi, websiteApi } from '#shared/api/website.ts';
import { PREVIEW_QUERY } from '#shared/venue-address.ts';
import { ComingSoon } from '#site/coming-soon/coming-soon.tsx';
import { Answered } from '#site/shell/answered.tsx';
import { slug } from '#site/shell/this-venue.ts';
import { useAnswer } from '#site/shell/use-answer.ts';
import { VenueFrame } from '#site/shell/venue-frame.tsx';
import { Landing } from './landing.tsx';
import { texts } from './texts.ts';

/** Asks outside the frame, so that a slow phone waits for both answers at once. */
function ForGuests(): ReactNode {
  const answer = useAnswer(venuePagesApi.landing, { slug });
  return (
    <VenueFrame>
      {(venue) => (
        <Answered answer={answer} level={1}>
          {({ page }) => (page ? <Landing venue={venue} page={page} /> : <ComingSoon venue={venue} />)}
        </Answered>
      )}
    </VenueFrame>
  );
}

/** Shows the page before it is published. Anyone who is not signed in to edit it gets what guests get. */
function ForOwner(): ReactNode {
  const answer = useAnswer(websiteApi.read, {});
  if (answer.state === 'loading') return null;
  if (answer.state === 'failed') return <ForGuests />;
  return (
    <VenueFrame>
      {(venue) => (
        <div>
          {!answer.data.isPublished && (
            <Banner tone="warn" icon={Eye}>
              {texts.unpublished}
            </Banner>
          )}
          <Landing venue={venue} page={answer.data} />
        </div>
      )}
    </VenueFrame>
  );
}

mount(location.search === PREVIEW_QUERY ? <ForOwner /> : <ForGuests />);
