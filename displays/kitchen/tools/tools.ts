// All that the kitchen's first tickets can be drawn without.
export { AllDay } from './all-day.tsx';
export { BarTools } from './bar-tools.tsx';
export { Keys } from './keys.tsx';
