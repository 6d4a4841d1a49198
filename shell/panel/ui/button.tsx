import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'primary' | 'danger' | 'quiet';
  icon?: LucideIcon;
  /** Shows the icon alone; the text stays as its name and tooltip. */
  compact?: boolean;
  busy?: boolean;
}

/** A busy button ignores clicks but is not `disabled`, which would throw the keyboard's focus away. */
export function Button(props: ButtonProps): ReactNode {
  const { tone, icon, compact, busy, onClick, children, ...rest } = props;
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      className={tone === 'primary' || tone === 'danger' ? 'button' : 'button secondary'}
      data-tone={tone}
      data-compact={compact}
      title={compact && typeof children === 'string' ? children : undefined}
      aria-disabled={busy || undefined}
      onClick={(event) => {
        // The second click of a double click may come before `busy` does.
        if (busy || (rest.type === 'submit' && event.detail > 1)) event.preventDefault();
        else onClick?.(event);
      }}
      {...rest}
    >
      {Icon && <Icon aria-hidden className={busy ? 'spinning' : undefined} />}
      <span className={compact ? 'visually-hidden' : undefined}>{children}</span>
    </button>
  );
}
