import { mountUnattended } from '#kit/mount-unattended.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { live, useStage } from './board-feed.ts';
import { BoardScreen } from './board-screen.tsx';

mountUnattended(
  { access: SCREEN_SCOPES.board, live, mayReload: () => !useStage.getState() },
  <BoardScreen />,
);
