import { useState, type ReactNode } from 'react';
import * as z from 'zod';
import { useRead } from '#back-office/api/use-read.ts';
import { printerTexts as texts } from '#back-office/texts/settings-printing.ts';
import { Fields } from '#back-office/ui/fields.tsx';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { SelectField, TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import type { FoundPrinter } from '#shared/api/find-printers.ts';
import { columnsOf, PRINTER_ROLES, printersApi, USUAL_PORT, type Printer } from '#shared/api/printers.ts';
import type { EditorProps } from '../list-actions.tsx';
import { PaperWidthField } from '../print/paper-width-field.tsx';
import { StationsField } from '../stations/printer-stations.tsx';
import { differences } from '../use-edits.ts';

type Details = Pick<
  Printer,
  'title' | 'host' | 'port' | 'role' | 'paperWidth' | 'columns' | 'fallbackId' | 'stationIds'
>;
type Typed = Omit<Details, 'port' | 'columns'> & Record<'port' | 'columns', string>;

const BLANK: Details = {
  title: '',
  host: '',
  port: USUAL_PORT,
  role: 'kitchen',
  paperWidth: 80,
  columns: null,
  fallbackId: null,
  stationIds: [],
};

function detailsOf({ port, columns, ...rest }: Typed): Details {
  return { ...rest, port: Number(port), columns: columns.trim() ? Number(columns) : null };
}

const schema = z.preprocess(detailsOf, printersApi.add.input);

function startingFrom(found: FoundPrinter | undefined): Details {
  return found
    ? { ...BLANK, title: found.name ?? texts.titleAt(found.host), host: found.host, port: found.port }
    : BLANK;
}

export function PrinterDialog({
  entry,
  found,
  onClose,
}: EditorProps<Printer> & { found?: FoundPrinter }): ReactNode {
  const [before] = useState<Details>(entry ?? startingFrom(found));
  const form = useForm<Typed>(() => ({
    ...before,
    port: String(before.port),
    columns: String(before.columns ?? ''),
  }));
  const details = detailsOf(form.values);
  const { role, paperWidth, fallbackId } = details;
  const others = useRead(printersApi.list, {}).data?.filter(({ id }) => id !== entry?.id) ?? [];
  return (
    <FormDialog
      title={entry ? texts.update : texts.add}
      check={(element) => form.check(schema, element)}
      save={() =>
        entry
          ? call(printersApi.update, { id: entry.id, ...differences(before, details) })
          : call(printersApi.add, details)
      }
      onClose={onClose}
    >
      <TextField label={texts.name} autoFocus {...form.field('title')} />
      <SelectField
        label={texts.role}
        hint={texts.roleHints[role]}
        value={role}
        onChange={({ target }) => form.set({ role: PRINTER_ROLES[target.selectedIndex] ?? role })}
      >
        {PRINTER_ROLES.map((each) => (
          <option key={each} value={each}>
            {texts.roles[each]}
          </option>
        ))}
      </SelectField>
      {role === 'kitchen' && (
        <StationsField value={details.stationIds} onChange={(stationIds) => form.set({ stationIds })} />
      )}
      <Fields>
        <TextField
          label={texts.host}
          hint={texts.hostHint}
          autoCapitalize="none"
          spellCheck={false}
          {...form.field('host')}
        />
        <TextField label={texts.port} hint={texts.portHint} inputMode="numeric" {...form.field('port')} />
        <PaperWidthField
          label={texts.paperWidth}
          value={paperWidth}
          onChange={(width) => form.set({ paperWidth: width })}
        />
        <TextField
          label={texts.columns}
          hint={texts.columnsHint}
          inputMode="numeric"
          placeholder={String(columnsOf({ paperWidth, columns: null }))}
          {...form.field('columns')}
        />
      </Fields>
      {others.length > 0 && (
        <SelectField
          label={texts.fallback}
          hint={texts.fallbackHint}
          value={fallbackId ?? ''}
          onChange={({ target }) => form.set({ fallbackId: target.value || null })}
        >
          <option value="">{texts.noFallback}</option>
          {others.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </SelectField>
      )}
    </FormDialog>
  );
}
