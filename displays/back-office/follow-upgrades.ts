import type { DataRouter } from 'react-router-dom';
import { followUpgrades } from '#kit/device/follow-upgrades.ts';
import { live } from './api/live.ts';

const WORK_IN_HAND =
  'form, [role="dialog"], [role="alertdialog"], [role="menu"], input:focus, textarea:focus';
// A sale in progress is neither a form nor a dialog.
const TILL_PATH = /^\/dashboard\/pos\b/i;

let isTillIdle = (): boolean => false;

/** The till's code is loaded with its page, and then says for itself when no sale is in hand. */
export function askTillBeforeUpgrading(isIdle: () => boolean): void {
  isTillIdle = isIdle;
}

/** A page with work in hand keeps the old build until it is left. */
export function followUpgradesBetweenTasks(router: DataRouter): void {
  const follower = followUpgrades(live, () =>
    TILL_PATH.test(location.pathname) ? isTillIdle() : !document.querySelector(WORK_IN_HAND),
  );
  let shown = location.pathname;
  router.subscribe(({ navigation: { location: next } }) => {
    // The old build's other pages are gone from the hub, so the next one is loaded whole.
    const isUpgradeDue = follower.isOutdated && live.useConnection.getState().state === 'live';
    if (next && next.pathname !== shown && isUpgradeDue) location.assign(router.createHref(next));
    shown = next?.pathname ?? location.pathname;
  });
}
