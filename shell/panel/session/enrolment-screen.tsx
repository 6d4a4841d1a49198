import type { ReactNode } from 'react';
import { SecondFactor } from '../accounts/second-factor';
import { Gate } from './gate';
import { LogoutButton } from './logout-button';

/** All that an account sees while it lacks a second factor that is required. */
export function EnrolmentScreen({
  onSecretShown,
}: {
  onSecretShown: (shown: boolean) => void;
}): ReactNode {
  return (
    <Gate title="Zabezpiecz konto" lead="W tym panelu weryfikacja dwuetapowa jest obowiązkowa.">
      <SecondFactor factor={null} required onSecretShown={onSecretShown} />
      <LogoutButton />
    </Gate>
  );
}
