import { CircleUserRound } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { may } from '#contract/roles';
import { ExpiringCertificates } from '../content/expiring-certificates';
import { useCounts } from '../inbox/use-messages';
import { LogoutButton } from '../session/logout-button';
import { useSession } from '../session/session';
import { Count } from '../ui/badge';
import { Notice } from '../ui/states';
import { Alarms } from './alarms';
import { FailedSaves } from './failed-saves';
import { PanelLogo } from './panel-logo';
import { OWN_ACCOUNT_PATH, sectionOf, sectionsFor } from './sections';
import './frame.css';

/** A component of its own, so that a role without the inbox never asks for the counts. */
function OverdueCount(): ReactNode {
  return <Count value={useCounts()?.overdue} label="po terminie" urgent />;
}

export function Frame({ children }: { children: ReactNode }): ReactNode {
  const { username, role, method } = useSession();
  const [location] = useLocation();
  const section = sectionOf(location);
  const current = (href: string) => (href === section ? 'page' : undefined);

  const main = useRef<HTMLElement>(null);
  // The inbox moves the focus between its list and a message by itself.
  const screen = section === '/' ? section : location;
  const shownScreen = useRef(screen);
  useEffect(() => {
    if (shownScreen.current === screen) return;
    shownScreen.current = screen;
    window.scrollTo(0, 0);
    (main.current?.querySelector('h1') ?? main.current)?.focus();
  }, [screen]);

  return (
    <div className="frame">
      <header className="frame-side">
        <a className="frame-skip" href="#tresc">
          Przejdź do treści
        </a>
        <PanelLogo />
        <nav aria-label="Panel">
          {sectionsFor(role).map(({ href, name, icon: Icon }) => (
            <Link key={href} href={href} aria-current={current(href)}>
              <Icon aria-hidden />
              {name}
              {href === '/' && <OverdueCount />}
            </Link>
          ))}
        </nav>
        <div className="frame-user">
          <Link href={OWN_ACCOUNT_PATH} aria-current={current(OWN_ACCOUNT_PATH)}>
            <CircleUserRound aria-hidden />
            <span>
              Moje konto <small>{username}</small>
            </span>
          </Link>
          <LogoutButton />
        </div>
      </header>
      <main id="tresc" ref={main} tabIndex={-1}>
        <Alarms />
        <FailedSaves />
        {may(role, 'content') && <ExpiringCertificates />}
        {method === 'recovery_code' && (
          <div className="alarms">
            <Notice tone="warning">
              Zalogowano kodem zapasowym. Jeśli nie masz już telefonu z&nbsp;aplikacją,{' '}
              <Link href={OWN_ACCOUNT_PATH}>ustaw nowy</Link> przed wylogowaniem.
            </Notice>
          </div>
        )}
        {children}
      </main>
    </div>
  );
}
