import { SERVICE_LABELS, SERVICES, type Service } from '#contract/services';

export { STATUS_NAMES } from '#contract/panel-messages';

export function serviceName(service: Service | null): string {
  return service ? SERVICE_LABELS.pl[service] : 'Nie wybrano';
}

export const SERVICE_OPTIONS = SERVICES.map((service) => [service, serviceName(service)] as const);

export function sourceName(partner: string | null): string {
  return partner ?? 'Nasza strona';
}
