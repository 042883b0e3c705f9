import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { buttonLook, type ButtonLook } from './button-look.ts';

/** With an icon and no children, give it an `aria-label`. */
export type ButtonProps = ComponentProps<'button'> & ButtonLook & { icon?: LucideIcon };

export function Button({ tone, size, className, icon: Icon, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={buttonLook({ tone, size, className })} {...rest}>
      {Icon && <Icon size="1.25em" aria-hidden />}
      {children != null && <span>{children}</span>}
    </button>
  );
}
