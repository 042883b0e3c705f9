import { Sparkles } from 'lucide-react';
import { mount } from '#kit/mount.tsx';
import { Placard } from '#kit/ui/placard.tsx';
import { VenueFrame } from '#site/shell/venue-frame.tsx';

mount(
  <VenueFrame>
    {() => (
      <Placard
        icon={Sparkles}
        title="Coming Soon"
        text="We are working hard to bring you something amazing. Stay tuned!"
        level={1}
      />
    )}
  </VenueFrame>,
);
