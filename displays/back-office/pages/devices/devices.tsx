import { LogOut, MonitorSmartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { accountTexts } from '#back-office/texts/account.ts';
import { CardGrid, CardItem } from '#back-office/ui/card.tsx';
import { ConfirmDialog } from '#back-office/ui/form-dialog.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { accountApi, type Device } from '#shared/api/account.ts';
import styles from './devices.module.css';

const texts = accountTexts.devices;

function DeviceCard({ device, onRemove }: { device: Device; onRemove: () => void }): ReactNode {
  const { dateTime } = useStore();
  return (
    <CardItem>
      <div className={styles.head}>
        <MonitorSmartphone size={20} aria-hidden />
        <h2>{device.device_name}</h2>
        {device.isMyDevice ? (
          <Badge tone="accent">{texts.thisDevice}</Badge>
        ) : (
          <Button
            size="small"
            icon={LogOut}
            aria-label={texts.removeNamed(device.device_name)}
            onClick={onRemove}
          >
            {texts.remove}
          </Button>
        )}
      </div>
      <dl className={styles.facts}>
        <dt>{texts.address}</dt>
        <dd>{device.device_ip}</dd>
        <dt>{texts.since}</dt>
        <dd>{dateTime(device.created_at)}</dd>
      </dl>
    </CardItem>
  );
}

export default function Devices(): ReactNode {
  const read = useRead(accountApi.devices, {});
  const [removing, setRemoving] = useState<Device | null>(null);
  return (
    <Page title={texts.title} lead={texts.lead}>
      <Loaded read={read} failed={texts.loadFailed}>
        {(devices) => (
          <CardGrid label={texts.title} columnWidth={340}>
            {devices.map((device) => (
              <DeviceCard key={device.device_id} device={device} onRemove={() => setRemoving(device)} />
            ))}
          </CardGrid>
        )}
      </Loaded>
      {removing && (
        <ConfirmDialog
          title={texts.removeNamed(removing.device_name)}
          warning={texts.warning}
          submitLabel={texts.remove}
          save={() => call(accountApi.removeDevice, { device_id: removing.device_id })}
          onClose={() => setRemoving(null)}
        />
      )}
    </Page>
  );
}
