import { mount } from '#kit/mount.tsx';
import { LEGAL_PAGES } from '#shared/legal-pages.ts';
import { Legal } from './legal.tsx';

// The server sends this page only for /v/{slug}/{page}, in any letter case.
const named = decodeURIComponent(location.pathname).toLowerCase().split('/')[3];

mount(<Legal page={LEGAL_PAGES.find((page) => page === named) ?? 'terms'} />);
