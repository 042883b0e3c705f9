import { useNavigate } from 'react-router-dom';
import type { Place } from '#back-office/shell/places.ts';
import type { CrossLink } from '#pos/frame/screen.tsx';

export function useCrossLink({ path }: Place): CrossLink {
  const navigate = useNavigate();
  return { href: path, follow: () => void navigate(path) };
}
