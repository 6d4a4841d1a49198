import type { ReactNode } from 'react';
import { Screen } from '../layout/screen';
import { AuditLog } from './audit-log';
import { PersonRequest } from './person-request';
import { ReceiptExport, ReceiptLookup } from './receipts';
import { Storage } from './storage';

export function PrivacyScreen(): ReactNode {
  return (
    <Screen title="RODO">
      <PersonRequest />
      <div className="card-grid">
        <ReceiptLookup />
        <ReceiptExport />
      </div>
      <Storage />
      <AuditLog />
    </Screen>
  );
}
