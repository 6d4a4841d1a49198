import type { Role } from '#contract/roles';

export const ROLE_NAMES: Record<Role, string> = {
  admin: 'Administrator',
  consultant: 'Konsultant',
  marketing: 'Marketing',
};

export const ROLE_SCOPES: Record<Role, string> = {
  admin: 'Wszystko, także eksport i usuwanie danych oraz konta.',
  consultant: 'Odpowiada na zapytania. Nie eksportuje ani nie usuwa danych.',
  marketing: 'Partnerzy, widżety i statystyki. Nie widzi zapytań ani danych osobowych.',
};
