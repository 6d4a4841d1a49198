import {
  ChartColumn,
  CodeXml,
  FilePenLine,
  Handshake,
  Inbox,
  Users,
  UserSearch,
  type LucideIcon,
} from 'lucide-react';
import { may, type Permission, type Role } from '#contract/roles';

interface Section {
  href: string;
  name: string;
  icon: LucideIcon;
  needs: Permission;
}

export const OWN_ACCOUNT_PATH = '/moje-konto';

/** A person lands on the first that their role may open. */
const SECTIONS: Section[] = [
  { href: '/', name: 'Wiadomości', icon: Inbox, needs: 'enquiries' },
  { href: '/przeglad', name: 'Przegląd', icon: ChartColumn, needs: 'figures' },
  { href: '/tresc', name: 'Treść', icon: FilePenLine, needs: 'content' },
  { href: '/partnerzy', name: 'Partnerzy', icon: Handshake, needs: 'partners' },
  { href: '/widzety', name: 'Widżety', icon: CodeXml, needs: 'partners' },
  { href: '/rodo', name: 'RODO', icon: UserSearch, needs: 'personal_data' },
  { href: '/konta', name: 'Konta', icon: Users, needs: 'accounts' },
];

export function sectionsFor(role: Role): Section[] {
  return SECTIONS.filter(({ needs }) => may(role, needs));
}

export function landingPath(role: Role): string {
  return sectionsFor(role)[0]?.href ?? OWN_ACCOUNT_PATH;
}

/** The address of the section that a location lies in. */
export function sectionOf(location: string): string {
  const [, first = ''] = location.toLowerCase().split('/');
  return first === 'wiadomosci' ? '/' : `/${first}`;
}

export function isClosedTo(role: Role, location: string): boolean {
  return SECTIONS.some(({ href, needs }) => href === sectionOf(location) && !may(role, needs));
}
