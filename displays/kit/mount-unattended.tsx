import type { ReactNode } from 'react';
import type { Access } from '#shared/access/scopes.ts';
import { SignedIn } from './api/signed-in.tsx';
import { followUpgrades } from './device/follow-upgrades.ts';
import { keepAwake } from './device/keep-awake.ts';
import type { LiveConnection } from './live/live-connection.ts';
import { mount } from './mount.tsx';
import { RemoteControl } from './pairing/remote-control.tsx';

interface Unattended {
  access: Access;
  live: LiveConnection;
  /** Whether a reload at this moment would interrupt nothing. */
  mayReload: () => boolean;
}

/** Starts a screen that nobody looks after: it fills the display, keeps it on, and follows the hub's upgrades. */
export function mountUnattended({ access, live, mayReload }: Unattended, screen: ReactNode): void {
  keepAwake();
  followUpgrades(live, mayReload);
  mount(
    <SignedIn access={access}>
      <main style={{ height: '100%' }}>{screen}</main>
      <RemoteControl live={live} mayReload={mayReload} />
    </SignedIn>,
  );
}
