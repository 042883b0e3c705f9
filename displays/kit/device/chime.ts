import { create } from 'zustand';

const NOTES_HZ = { ticket: [784, 1047], ready: [659, 831, 988] };
const NOTE_SECONDS = 0.16;
const RING_SECONDS = 0.7;

/** True while the browser wants a tap before it will play anything. */
export const useSoundBlocked = create<boolean>(() => false);

let audio: AudioContext | undefined;

/** Call once, on a screen that chimes. Any tap or key then lifts the browser's block. */
export function prepareSound(): void {
  if (audio) return;
  const context = (audio = new AudioContext());
  const report = (): void => useSoundBlocked.setState(context.state !== 'running', true);
  context.onstatechange = report;
  // A context that is allowed to play still starts out suspended for a moment.
  setTimeout(report, 500);
  for (const gesture of ['click', 'keydown']) addEventListener(gesture, () => void context.resume(), true);
}

let quietUntil = 0;

/** A burst of orders rings once. */
export function chime(kind: keyof typeof NOTES_HZ): void {
  if (audio?.state !== 'running' || audio.currentTime < quietUntil) return;
  quietUntil = audio.currentTime + RING_SECONDS;
  for (const [index, frequency] of NOTES_HZ[kind].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.4, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.onended = () => volume.disconnect();
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
