import { mountUnattended } from '#kit/mount-unattended.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { live } from './board-feed.ts';
import { BoardScreen } from './board-screen.tsx';

mountUnattended(SCREEN_SCOPES.board, live, <BoardScreen />);
