import type { LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../ui/button';

const SETTLE_MS = 1500;

interface ToggleButtonProps {
  icon: LucideIcon;
  busy: boolean;
  onClick: () => void;
  children: string;
}

/** A button that turns into its opposite. It rests after that, or a second click would undo the first. */
export function ToggleButton({
  busy,
  onClick,
  children: label,
  icon,
}: ToggleButtonProps): ReactNode {
  const [settledLabel, setSettledLabel] = useState(label);
  useEffect(() => {
    const timer = setTimeout(() => setSettledLabel(label), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [label]);
  const resting = label !== settledLabel;

  return (
    <Button
      icon={icon}
      busy={busy}
      aria-disabled={busy || resting || undefined}
      onClick={resting ? undefined : onClick}
    >
      {label}
    </Button>
  );
}
