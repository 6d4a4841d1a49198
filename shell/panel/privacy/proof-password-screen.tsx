import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { PANEL_API } from '#contract/panel-session';
import { Screen } from '../layout/screen';
import { PasswordDialog } from '../session/password-dialog';

/** Where the server sends a proof's tab when it wants the password again. */
export function ProofPasswordScreen(): ReactNode {
  const [, navigate] = useLocation();
  const openProof = () => location.replace(`${PANEL_API}/receipts/proof${location.search}`);
  return (
    <Screen title="Dowód zgody">
      <PasswordDialog
        onClose={(given) => (given ? openProof() : navigate('/rodo', { replace: true }))}
      />
    </Screen>
  );
}
