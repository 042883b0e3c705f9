import type { ReactNode } from 'react';
import { setUpTexts } from '#back-office/texts/set-up.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { useForm } from '#kit/ui/use-form.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { storeSettingsForm } from '#shared/api/settings-forms.ts';
import { storeApi, type OwnersStoreSettings } from '#shared/api/settings.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import { MenuStep } from './menu-step.tsx';
import { ServiceStep } from './service-step.tsx';
import { firstAnswers } from './set-up.ts';

/** The choices of a hub's first run, for a restaurant that registered in the cloud. */
export function SetUpDialog({
  store,
  onClose,
}: {
  store: OwnersStoreSettings;
  onClose: () => void;
}): ReactNode {
  const form = useForm(() => {
    const { serviceStyle, requireCustomer, currency, timeZone } = store;
    return { ...firstAnswers(), serviceStyle, requireCustomer, currency, timeZone };
  });

  async function save(): Promise<Done> {
    const { serviceStyle, requireCustomer, currency, timeZone, sample } = form.values;
    // First, because the sample is priced in the restaurant's currency.
    const saved = await call(storeApi.update, { serviceStyle, requireCustomer, currency, timeZone });
    return sample ? call(signUpApi.addSample, {}) : saved;
  }

  return (
    <FormDialog
      title={setUpTexts.title}
      check={(element) => form.check(storeSettingsForm, element)}
      {...{ save, onClose }}
    >
      <ServiceStep form={form} />
      <MenuStep form={form} needsCode={false} />
    </FormDialog>
  );
}
