import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCapped } from './format';

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger' | 'alarm';

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', icon: Icon, children }: BadgeProps): ReactNode {
  return (
    <span className="pill" data-tone={tone}>
      {Icon && <Icon aria-hidden />}
      {children}
    </span>
  );
}

interface CountProps {
  value: number | undefined;
  /** Read after the number by screen readers. */
  label?: string;
  urgent?: boolean;
}

export function Count({ value, label, urgent }: CountProps): ReactNode {
  if (!value) return null;
  return (
    <span className="pill count" data-tone={urgent ? 'alarm' : 'neutral'}>
      {formatCapped(value)}
      {label && <span className="visually-hidden"> {label}</span>}
    </span>
  );
}
