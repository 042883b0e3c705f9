import { readBuilt, type Page } from '#core/http/pages.ts';

/** What a browser's tab and a link's preview show. All of it is plain text. */
export interface Preview {
  title: string;
  description?: string | null;
  /** A path on this server. */
  image?: string | null;
}

interface Placing {
  /** The page's full address. */
  url: URL;
  slug?: string;
  status?: number;
}

const LONGEST_DESCRIPTION = 200;

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function tagsFor({ title, description, image }: Preview, { url, slug, status }: Placing): string {
  const summary =
    description && Array.from(description.replace(/\s+/g, ' ')).slice(0, LONGEST_DESCRIPTION).join('');
  // The programs that draw previews cannot draw SVG.
  const picture = image && !image.endsWith('.svg') ? image : '/icon-512.png';
  const tags = [
    ['name', 'description', summary],
    ['name', 'robots', status && 'noindex'],
    ['name', 'venue', slug],
    ['property', 'og:type', 'website'],
    ['property', 'og:title', title],
    ['property', 'og:description', summary],
    ['property', 'og:url', url.href],
    ['property', 'og:image', new URL(picture, url).href],
    ['name', 'twitter:card', 'summary'],
  ] as const;
  const metas = tags.flatMap(([key, name, text]) =>
    text ? `<meta ${key}="${name}" content="${escaped(text)}" />` : [],
  );
  return [`<title>${escaped(title)}</title>`, ...metas].join('\n    ');
}

/** One of the pages in `displays/site`. Its tags are written here, because what draws a preview runs no script. */
export async function sitePage(name: string, preview: Preview, placing: Placing): Promise<Page> {
  const html = await readBuilt(`site/${name}/index.html`);
  return {
    status: placing.status ?? 200,
    html: html.replace(/<title>.*<\/title>/, () => tagsFor(preview, placing)),
  };
}
