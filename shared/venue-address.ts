export const SLUG = /^[a-z\d]+(?:-[a-z\d]+)*$/;
export const SLUG_LENGTH = 60;

/** A venue that has not chosen its address has one made from its name. */
export function slugOf({ slug, storeName }: { slug: string | null; storeName: string }): string {
  const plain = storeName.normalize('NFKD').replace(/[\u0300-\u036f'’]/g, '');
  // Room is left for what the cloud adds to a name that is taken.
  const words = plain
    .toLowerCase()
    .slice(0, SLUG_LENGTH - 10)
    .match(/[a-z\d]+/g);
  return slug ?? words?.join('-') ?? 'venue';
}

/** `page` is empty for the landing page. */
export const venuePath = (slug: string, page = ''): string => `/v/${slug}${page && `/${page}`}`;

/** Asks the landing page for what its owner has written, published or not. */
export const PREVIEW_QUERY = '?preview';

export const menuPath = (qrCode: string): string => `/m/${encodeURIComponent(qrCode)}`;

export const MENU_PAGE = /^\/m(?:\/|$)/i;

/** Undefined where the path holds nothing that could be a code. */
export const qrCodeIn = (path: string): string | undefined => /^\/m\/([\w-]{1,100})\/?$/i.exec(path)?.[1];
