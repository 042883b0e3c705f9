import type { ReactNode } from 'react';

const CHAIR = 'M40 96q8 40 8 74h46v50M48 170l-4 50';
const GLASS = 'M128 108h16q2 19-8 21q-10-2-8-21zM136 129v12M130 141h12';
const MIRRORED = 'matrix(-1 0 0 1 320 0)';

/** A table for two, under a lamp. */
export function LaidTable(): ReactNode {
  const place = (
    <>
      <path d={CHAIR} stroke="#d9a066" strokeWidth="5" />
      <path d="M129 117h14q0 10-7 11q-7-1-7-11z" fill="#c9524a" />
      <path d={GLASS} stroke="#f7f3ec" strokeWidth="1.6" />
      <path d="M97 137h24l-4 4h-16z" fill="#f7f3ec" />
    </>
  );
  return (
    <svg viewBox="0 0 320 224" fill="none" strokeLinecap="round" strokeLinejoin="round" aria-hidden>
      <path d="M142 48h36l54 95H88z" fill="#ffd58a" opacity="0.13" />
      <path d="M160 2v26" stroke="#d9a066" strokeWidth="2" />
      <circle cx="160" cy="49" r="7" fill="#ffd58a" />
      <path d="M137 49a23 23 0 0 1 46 0z" fill="#e08a4c" />
      <path d="M160 170v50M138 220h44" stroke="#d9a066" strokeWidth="5" />
      <path d="M88 143h144l5 19q-77 24-154 0z" fill="#f7ecd9" />
      <path d="M160 124v-14M160 119l6-5" stroke="#8fcf9a" strokeWidth="2" />
      <circle cx="160" cy="106" r="5" fill="#ff9083" />
      <path d="M157 123h6l3 19h-12z" fill="#5fcfc4" />
      {place}
      <g transform={MIRRORED}>{place}</g>
    </svg>
  );
}
