import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { importTexts } from '#back-office/texts/imports.ts';
import { buttonLook } from '#kit/ui/button-look.ts';

/** Leads from a list to the import page beneath it. */
export function ImportLink({ label = importTexts.open }: { label?: string }): ReactNode {
  return (
    <Link className={buttonLook({ size: 'small' })} to="import">
      <Upload size="1.25em" aria-hidden />
      {label}
    </Link>
  );
}
