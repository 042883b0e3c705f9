import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { screensApi } from '#shared/api/screens.ts';
import { request } from '../api/request.ts';
import { texts } from '../texts.ts';
import { Placard } from './placard.tsx';

const RELOAD_MS = 5000;

/** Nobody stands by a TV to press reload, so a screen that crashes starts itself again once the hub answers. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override componentDidCatch(): void {
    setInterval(() => {
      request(screensApi.build, {}).then(
        () => location.reload(),
        () => undefined,
      );
    }, RELOAD_MS);
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return <Placard icon={TriangleAlert} level={1} title={texts.crashedTitle} text={texts.crashed} />;
  }
}
