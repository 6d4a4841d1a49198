import { useMutation } from '@tanstack/react-query';
import { ChartColumn, CodeXml, Handshake, Inbox, LogOut, UserSearch } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { Logo } from '../../shared/logo';
import { SESSION_URL } from '../data/query-client';
import { request } from '../data/request';
import { useCounts } from '../inbox/use-messages';
import { useSession } from '../session/session';
import { Count } from '../ui/badge';
import { Button } from '../ui/button';
import { ActionError } from '../ui/states';
import { Alarms } from './alarms';
import './frame.css';

const SECTIONS = [
  { href: '/', name: 'Wiadomości', icon: Inbox },
  { href: '/przeglad', name: 'Przegląd', icon: ChartColumn },
  { href: '/partnerzy', name: 'Partnerzy', icon: Handshake },
  { href: '/widzety', name: 'Widżety', icon: CodeXml },
  { href: '/rodo', name: 'RODO', icon: UserSearch },
];

export function Frame({ children }: { children: ReactNode }): ReactNode {
  const { username } = useSession();
  const [location] = useLocation();
  const section = location.startsWith('/wiadomosci') ? '/' : location;
  const overdue = useCounts()?.overdue;
  const logout = useMutation({
    mutationFn: () => request('DELETE', SESSION_URL),
    // A fresh page leaves no message or draft in memory.
    onSuccess: () => window.location.assign('/panel'),
  });

  const main = useRef<HTMLElement>(null);
  const shownSection = useRef(section);
  useEffect(() => {
    if (shownSection.current === section) return;
    shownSection.current = section;
    window.scrollTo(0, 0);
    main.current?.querySelector('h1')?.focus();
  }, [section]);

  return (
    <div className="frame">
      <header className="frame-side">
        <a className="frame-skip" href="#tresc">
          Przejdź do treści
        </a>
        <Logo name="Panel zespołu" />
        <nav aria-label="Panel">
          {SECTIONS.map(({ href, name, icon: Icon }) => (
            <Link key={href} href={href} aria-current={href === section ? 'page' : undefined}>
              <Icon aria-hidden />
              {name}
              {href === '/' && <Count value={overdue} label="po terminie" urgent />}
            </Link>
          ))}
        </nav>
        <div className="frame-user">
          <span>{username}</span>
          <Button
            icon={LogOut}
            tone="quiet"
            busy={logout.isPending}
            onClick={() => logout.mutate()}
          >
            Wyloguj
          </Button>
        </div>
        <ActionError error={logout.error} />
      </header>
      <main id="tresc" ref={main} tabIndex={-1}>
        <Alarms />
        {children}
      </main>
    </div>
  );
}
