import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { SESSION_URL } from '../data/query-client';
import { isStatus } from '../../shared/request';
import { request } from '../data/request';
import { useUnsaved } from '../data/unsaved';
import { forgetDrafts } from '../message/drafts';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { ActionError } from '../ui/states';
import { startAfresh } from './start-afresh';

async function logOut(): Promise<void> {
  try {
    await request('DELETE', SESSION_URL);
  } catch (error) {
    // The login has ended already, but the page still holds what it read.
    if (!isStatus(error, 401)) throw error;
  }
  forgetDrafts();
  startAfresh('/panel');
}

export function LogoutButton(): ReactNode {
  const logout = useMutation({ mutationFn: logOut });
  const { mutate } = logout;
  const unsaved = useUnsaved();
  const [isWanted, setWanted] = useState(false);
  const isClear = isWanted && unsaved.length === 0;
  // At the click, or when the last save has got through.
  useEffect(() => {
    if (isClear) mutate(undefined, { onError: () => setWanted(false) });
  }, [isClear, mutate]);

  return (
    <>
      <Button icon={LogOut} tone="quiet" busy={logout.isPending} onClick={() => setWanted(true)}>
        Wyloguj
      </Button>
      <ActionError error={logout.error} />
      {isWanted && !isClear && (
        <Dialog
          title="Wylogować mimo to?"
          confirmLabel="Wyloguj"
          tone="danger"
          action={logout}
          onConfirm={() => mutate()}
          onClose={() => setWanted(false)}
        >
          {unsaved.map(({ href, text }) => (
            <p key={href}>{text}</p>
          ))}
          <p>To, czego nie zapisano, przepadnie po wylogowaniu.</p>
        </Dialog>
      )}
    </>
  );
}
