import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { importTexts } from '#back-office/texts/imports.ts';
import { Fields } from '#back-office/ui/fields.tsx';
import { Button } from '#kit/ui/button.tsx';
import { SelectField } from '#kit/ui/field.tsx';
import type { Layout } from '#shared/api/imports.ts';
import { withColumn, withHeaderRow, type Choices, type Field } from './choices.ts';
import styles from './imports.module.css';

const texts = importTexts.columns;
const HEADER_ROWS = 30;

interface ColumnsProps {
  layout: Layout;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

function hintOf(
  { field, byShop }: Field,
  column: number | null,
  { format, columns }: Layout,
): string | undefined {
  if (column === null) {
    const hasTaxFlags = format === 'square' || format === 'loyverse';
    return field === 'taxes' && hasTaxFlags ? texts.taxFlags : undefined;
  }
  if (byShop) return texts.shopFirst;
  const example = columns[column]?.example;
  return example && texts.example(example);
}

function ColumnSelect({ field, layout, choices, onChange }: ColumnsProps & { field: Field }): ReactNode {
  const { column, found } = choices.columns[field.field] ?? { column: field.column, found: field };
  const without = found.byShop && found.column === null ? texts.byShop : texts.none;
  return (
    <SelectField
      label={field.label}
      hint={hintOf(field, column, layout)}
      problem={field.missing && column === null ? texts.missing : undefined}
      value={column ?? ''}
      onChange={({ target: { value } }) =>
        onChange(withColumn(choices, field, value === '' ? null : Number(value)))
      }
    >
      <option value="">{field.missing ? texts.choose : without}</option>
      {[...layout.columns.entries()].map(([place, { header, example }]) => (
        <option key={place} value={place}>
          {texts.option(header || texts.unnamed(place + 1), example)}
        </option>
      ))}
    </SelectField>
  );
}

function HeaderRow({ layout, choices, onChange }: ColumnsProps): ReactNode {
  const rows = Array.from({ length: Math.max(HEADER_ROWS, layout.headerRow) + 1 }, (_, row) => row);
  return (
    <SelectField
      label={texts.headerRow}
      hint={texts.headerRowHint}
      value={choices.headerRow ?? layout.headerRow}
      onChange={({ target }) => onChange(withHeaderRow(choices, Number(target.value)))}
    >
      {rows.map((row) => (
        <option key={row} value={row}>
          {texts.row(row)}
        </option>
      ))}
    </SelectField>
  );
}

/** Which column holds what. It opens by itself when one is lacking, and stays open once that is put right. */
export function Columns(props: ColumnsProps): ReactNode {
  const { layout, choices, onChange } = props;
  const isLacking = layout.fields.some(({ missing }) => missing);
  const [isOpen, setOpen] = useState(false);
  if (isLacking && !isOpen) setOpen(true);
  const matched = layout.fields.filter(({ column, byShop }) => column !== null || byShop);
  const isChanged = choices.headerRow !== undefined || Object.keys(choices.columns).length > 0;
  return (
    <div className={styles.columns}>
      <div className={styles.line}>
        <div>
          <h3>{texts.title}</h3>
          <p className={styles.soft}>{texts.read(matched.map(({ label }) => label))}</p>
        </div>
        {!isLacking && (
          <Button
            size="small"
            icon={isOpen ? ChevronUp : ChevronDown}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? texts.hide : texts.show}
          </Button>
        )}
      </div>
      {isOpen && (
        <Fields>
          <HeaderRow {...props} />
          {layout.fields.map((field) => (
            <ColumnSelect key={field.field} field={field} {...props} />
          ))}
        </Fields>
      )}
      {isOpen && isChanged && (
        <Button size="small" onClick={() => onChange(withHeaderRow(choices, undefined))}>
          {texts.reset}
        </Button>
      )}
    </div>
  );
}
