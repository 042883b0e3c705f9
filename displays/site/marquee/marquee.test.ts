import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Marquee } from './marquee.tsx';

test.each([
  [{ speed: 'fast' }, 'animation-duration:20s;animation-direction:normal'],
  [{}, 'animation-duration:40s;animation-direction:normal'],
  [{ speed: 'slow', direction: 'right' }, 'animation-duration:80s;animation-direction:reverse'],
] as const)('a marquee given %o moves with %s', (given, style) => {
  const marquee = createElement(Marquee, { label: 'Specials', items: ['Soup'], ...given });

  expect(renderToStaticMarkup(marquee)).toContain(style);
});
