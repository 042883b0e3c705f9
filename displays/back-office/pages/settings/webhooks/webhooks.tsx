import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { webhookTexts as texts } from '#back-office/texts/webhooks.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { webhooksApi } from '#shared/api/webhooks.ts';
import { Address } from './address.tsx';
import { Deliveries } from './deliveries.tsx';
import { Secret } from './secret.tsx';

export default function Webhooks(): ReactNode {
  const read = useRead(webhooksApi.read, {}, { topics: ['webhooks'] });
  return (
    <Page title={texts.title} lead={texts.lead}>
      <Loaded read={read}>
        {({ webhooks, secret }) => (
          <>
            <Card title={texts.addresses} hint={texts.addressesHint} flush>
              <ul>
                {webhooks.map((webhook) => (
                  <Address key={webhook.event} {...webhook} />
                ))}
              </ul>
            </Card>
            {secret && <Secret secret={secret} />}
            <Deliveries />
          </>
        )}
      </Loaded>
    </Page>
  );
}
