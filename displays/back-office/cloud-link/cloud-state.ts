import { CloudCheck, CloudDownload, CloudOff, CloudUpload, type LucideIcon } from 'lucide-react';
import { cloudTexts } from '#back-office/texts/cloud-link.ts';
import type { Tone } from '#kit/ui/badge.tsx';
import type { CloudStatus } from '#shared/api/cloud-link.ts';

// Being offline is no alarm: service goes on.
const LOOKS = {
  synced: { tone: 'good', icon: CloudCheck },
  sending: { tone: 'accent', icon: CloudUpload },
  toCloud: { tone: 'accent', icon: CloudUpload },
  fromCloud: { tone: 'accent', icon: CloudDownload },
  offline: { tone: 'neutral', icon: CloudOff },
} as const;

interface CloudState {
  tone: Tone;
  icon: LucideIcon;
  badge: string;
  sign: string;
  text: string;
}

/** How a linked hub stands with its cloud, in a look and in words. */
export function cloudStateOf({ online, copying, pending }: CloudStatus): CloudState {
  const state = online ? (copying ?? (pending > 0 ? 'sending' : 'synced')) : 'offline';
  return { ...LOOKS[state], ...cloudTexts.states[state] };
}
