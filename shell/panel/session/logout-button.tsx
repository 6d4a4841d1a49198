import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { SESSION_URL } from '../data/query-client';
import { isStatus } from '../../shared/request';
import { request } from '../data/request';
import { forgetDrafts } from '../message/drafts';
import { Button } from '../ui/button';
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
  return (
    <>
      <Button icon={LogOut} tone="quiet" busy={logout.isPending} onClick={() => logout.mutate()}>
        Wyloguj
      </Button>
      <ActionError error={logout.error} />
    </>
  );
}
