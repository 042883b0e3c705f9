import { Flower2, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Avatar } from '#kit/ui/avatar.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import type { Venue } from '#shared/api/venue.ts';
import type { DiningArea, LandingPage, Testimonial } from '#shared/api/website.ts';
import { Carousel, type CarouselCard } from '#site/carousel/carousel.tsx';
import { Marquee } from '#site/marquee/marquee.tsx';
import { ContactLinks } from '#site/shell/contact-links.tsx';
import { callTo } from '#site/shell/reach.ts';
import { texts as shellTexts } from '#site/shell/texts.ts';
import { pathTo } from '#site/shell/this-venue.ts';
import { Hero } from './hero.tsx';
import { texts } from './texts.ts';
import styles from './landing.module.css';

/** The two best ways in that the venue offers just now. */
function waysIn({ takesBookings, menuPath, phone }: Venue): { label: string; href: string }[] {
  return [
    ...(takesBookings ? [{ label: shellTexts.reserve, href: pathTo('Booking') }] : []),
    ...(menuPath ? [{ label: texts.seeMenu, href: menuPath }] : []),
    ...(phone ? [{ label: texts.call, href: callTo(phone) }] : []),
  ].slice(0, 2);
}

function cardOf({ image, ...words }: DiningArea): CarouselCard {
  const picture = image ? <img src={image} alt="" loading="lazy" /> : <span className={styles.unpictured} />;
  return { ...words, picture };
}

function Quote({ testimonial: { quote, name, title, image } }: { testimonial: Testimonial }): ReactNode {
  return (
    <figure className={styles.quote}>
      <blockquote dir="auto">{quote}</blockquote>
      <figcaption>
        <Avatar name={name} photo={image} size={48} />
        <span>
          <strong dir="auto">{name}</strong>
          {title && <small dir="auto">{title}</small>}
        </span>
      </figcaption>
    </figure>
  );
}

function Section({ lead, title, children }: { lead: string; title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.section}>
      <hgroup>
        <p>{lead}</p>
        <h2>{title}</h2>
      </hgroup>
      {children}
    </div>
  );
}

function Classes(): ReactNode {
  return (
    <div className={styles.classes}>
      <Flower2 size={40} strokeWidth={1.5} aria-hidden />
      <div>
        <h2>{texts.classes}</h2>
        <p>{texts.classesDetail}</p>
      </div>
      <a className={buttonLook()} href={pathTo('yoga')}>
        {texts.enquire}
      </a>
    </div>
  );
}

function Contact({ venue, address }: { venue: Venue; address: string | null }): ReactNode {
  if (!venue.email && !venue.phone && !address) return null;
  return (
    <div className={styles.contact}>
      <div>
        <h2>{texts.contact}</h2>
        <p>{texts.contactDetail}</p>
        {address && (
          <address>
            <MapPin size="1.25em" aria-hidden />
            <span dir="auto">{address}</span>
          </address>
        )}
      </div>
      <ContactLinks venue={venue} tone="primary" />
    </div>
  );
}

export function Landing({ venue, page }: { venue: Venue; page: LandingPage }): ReactNode {
  const { headline, tagline, image, areas, testimonials, linksToClasses } = page;
  const ways = waysIn(venue).map(({ label, href }, index) => (
    <a
      key={href}
      className={buttonLook({ tone: index === 0 ? 'primary' : 'plain', size: 'large' })}
      href={href}
    >
      {label}
    </a>
  ));
  return (
    <div className={styles.landing}>
      <Hero
        headline={headline ?? venue.name}
        tagline={tagline ?? venue.address}
        image={image}
        logo={venue.logo}
      >
        {ways.length > 0 && ways}
      </Hero>
      {areas.length > 0 && (
        <Section lead={texts.areasLead} title={texts.areas}>
          <Carousel label={texts.areasLabel} cards={areas.map(cardOf)} />
        </Section>
      )}
      {testimonials.length > 0 && (
        <Section lead={texts.testimonialsLead} title={texts.testimonials}>
          <Marquee
            label={texts.testimonialsLabel}
            speed="slow"
            items={testimonials.map((each) => (
              <Quote key={each.id} testimonial={each} />
            ))}
          />
        </Section>
      )}
      {linksToClasses && <Classes />}
      {/* With no tagline, the address has taken its place. */}
      <Contact venue={venue} address={tagline && venue.address} />
    </div>
  );
}
