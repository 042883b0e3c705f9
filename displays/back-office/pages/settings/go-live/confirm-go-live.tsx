import type { ReactNode } from 'react';
import * as z from 'zod';
import { useStore } from '#back-office/shell/store-context.ts';
import { goLiveTexts } from '#back-office/texts/go-live.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import type { Received } from '#shared/api/endpoint.ts';
import { confirmationFor, confirms, goLiveApi, type Practising } from '#shared/api/go-live.ts';
import { salesInWords } from './sales-in-words.ts';
import styles from './go-live.module.css';

const texts = goLiveTexts.confirm;

export type Plan = Omit<Received<typeof goLiveApi.goLive>, 'confirmation'>;

interface ConfirmProps {
  plan: Plan;
  status: Practising;
  onClose: () => void;
}

export function ConfirmGoLive({ plan, status: { sales, canBackUp }, onClose }: ConfirmProps): ReactNode {
  const form = useForm(() => ({ confirmation: '' }));
  const { days, total } = salesInWords(sales, useStore());
  const deletes = plan.sales === 'clear' && sales.orders > 0;
  const phrase = confirmationFor(sales.orders);
  const typedRight = z.object({
    confirmation: z.string().refine((typed) => confirms(typed, sales.orders), texts.mistyped(phrase)),
  });
  return (
    <FormDialog
      title={deletes ? texts.clearTitle : texts.title}
      submitLabel={deletes ? texts.clear : goLiveTexts.form.submit}
      danger={deletes}
      check={(element) => form.check(typedRight, element)}
      save={() => call(goLiveApi.goLive, { ...plan, ...form.values })}
      onClose={onClose}
    >
      {deletes && (
        <p className={styles.warning}>{texts.warning(sales.orders, sales.invoices, total, days)}</p>
      )}
      <p>{deletes ? texts.ifReal : texts.once}</p>
      {plan.removeSample && <p>{texts.sampleToo}</p>}
      {!canBackUp && <p className={styles.warning}>{goLiveTexts.form.noBackup}</p>}
      {deletes && (
        <TextField
          label={texts.type(phrase)}
          autoComplete="off"
          autoCapitalize="none"
          {...form.field('confirmation')}
        />
      )}
    </FormDialog>
  );
}
