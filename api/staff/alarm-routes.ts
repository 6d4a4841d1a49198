import { findAlarms } from '../alarms/alarms';
import type { AppParts } from '../platform/platform';
import type { AlarmsView } from '../contract/alarms';
import type { StaffRouter } from './staff-router';

export function addAlarmRoutes(router: StaffRouter, parts: AppParts): void {
  router.get('/alarms', async (ctx) => {
    ctx.body = { alarms: await findAlarms(parts) } satisfies AlarmsView;
  });
}
