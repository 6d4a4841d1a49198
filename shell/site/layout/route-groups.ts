import { ROUTES, type Route } from '../routes';

export function routesOf(...kinds: Route['kind'][]): Route[] {
  return ROUTES.filter((route) => kinds.includes(route.kind));
}

/** One line on each service page, by its slug. */
export const SERVICE_SUMMARIES: Record<string, string> = {
  nis2: 'Wdrożenie ustawy o KSC',
  rodo: 'Ochrona danych osobowych',
  'ai-act': 'Zgodność systemów AI',
  audits: 'Audyty IT i testy penetracyjne',
  training: 'Dla zarządu, IT i pracowników',
  'c-uas': 'Ochrona przed dronami',
};
