import type { Status } from '../../../api/contract/panel-messages';
import { SERVICE_LABELS, SERVICES, type Service } from '../../../api/contract/services';

export const STATUS_NAMES: Record<Status, string> = {
  new: 'Nowa',
  in_progress: 'W toku',
  done: 'Zakończona',
  spam: 'Spam',
};

export function serviceName(service: Service | null): string {
  return service ? SERVICE_LABELS.pl[service] : 'Nie wybrano';
}

export const SERVICE_OPTIONS = SERVICES.map((service) => [service, serviceName(service)] as const);

export function sourceName(partner: string | null): string {
  return partner ?? 'Nasza strona';
}
