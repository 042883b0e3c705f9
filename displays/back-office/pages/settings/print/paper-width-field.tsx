import type { ReactNode } from 'react';
import { printTexts } from '#back-office/texts/settings-printing.ts';
import { SelectField } from '#kit/ui/field.tsx';
import { PAPER_WIDTHS } from '#shared/api/store.ts';

type PaperWidth = (typeof PAPER_WIDTHS)[number];

interface PaperWidthProps {
  label: string;
  hint?: string;
  value: PaperWidth;
  onChange: (width: PaperWidth) => void;
}

export function PaperWidthField({ onChange, ...field }: PaperWidthProps): ReactNode {
  return (
    <SelectField
      {...field}
      onChange={({ target }) => onChange(PAPER_WIDTHS[target.selectedIndex] ?? field.value)}
    >
      {PAPER_WIDTHS.map((width) => (
        <option key={width} value={width}>
          {printTexts.paper(width)}
        </option>
      ))}
    </SelectField>
  );
}
