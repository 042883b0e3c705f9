import type { ReactNode } from 'react';

const PETAL = 'M0 0C-25-22-22-62 0-88C22-62 25-22 0 0Z';
const PETALS = [
  [-76, '#e58b78'],
  [76, '#e58b78'],
  [-50, '#f2ab96'],
  [50, '#f2ab96'],
  [-25, '#fbd0bd'],
  [25, '#fbd0bd'],
  [0, '#fff3e8'],
] as const;

/** A lotus on still water. */
export function Sunrise({ className }: { className?: string }): ReactNode {
  return (
    <svg className={className} viewBox="0 0 600 300" preserveAspectRatio="xMidYMax slice" aria-hidden>
      <g fill="#f6b65c">
        <circle cx="300" cy="190" r="170" opacity="0.1" />
        <circle cx="300" cy="190" r="135" opacity="0.18" />
        <circle cx="300" cy="190" r="100" />
      </g>
      <path d="M0 140C60 110 120 130 170 165S240 200 270 210H0Z" fill="#14706a" />
      <path d="M600 120C530 110 480 150 430 175S360 205 330 210H600Z" fill="#14706a" />
      <path d="M0 180C70 160 130 190 210 210H0ZM600 170C530 165 480 195 400 210H600Z" fill="#0f5d58" />
      <path d="M0 208H600V300H0Z" fill="#1f8a81" />
      <path
        d="M40 232H130M470 228H560M90 262H160M445 268H520M235 288H365"
        stroke="#8fd6cb"
        strokeWidth="3"
        strokeLinecap="round"
        opacity="0.55"
      />
      <ellipse cx="300" cy="258" rx="112" ry="15" fill="#0b4a46" />
      {PETALS.map(([angle, fill]) => (
        <path key={angle} d={PETAL} fill={fill} transform={`translate(300 256) rotate(${angle})`} />
      ))}
    </svg>
  );
}
