import { Router } from '@koa/router';
import { PANEL_API } from '#contract/panel-session';
import { addAssigneeRoutes } from './messages/assignee-routes';
import { addAdminRoutes } from './accounts/admin-routes';
import { addOwnAccountRoutes } from './accounts/own-routes';
import { addSecondFactorRoutes } from './accounts/second-factor-routes';
import { addBannerRoutes } from './banner-routes';
import { addContentRoutes } from './content-routes';
import { addEditRoutes } from './messages/edit-routes';
import { addReadRoutes } from './messages/read-routes';
import { addReplyRoutes } from './messages/reply-routes';
import { addSavedReplyRoutes } from './messages/saved-reply-routes';
import { addOverviewRoutes } from './overview-routes';
import { addPartnerRoutes } from './partner-routes';
import type { StaffParts, StaffRouter } from './parts';
import { requireDeclaredPermissions } from './permissions';
import { addAuditRoutes } from './privacy/audit-routes';
import { addPersonRoutes } from './privacy/person-routes';
import { addReceiptRoutes } from './privacy/receipt-routes';
import { addScanRoutes } from './scans/scan-routes';
import { addSessionRoutes } from './session-routes';
import { addStorageRoutes } from './storage-routes';
import { addWordpressRoutes } from './wordpress-routes';

/** Everything behind the login. Mount it only through `staffApi`, which holds the guard. */
export function createStaffRouter(parts: StaffParts): StaffRouter {
  const router: StaffRouter = new Router({ prefix: PANEL_API });
  addSessionRoutes(router, parts);
  addOwnAccountRoutes(router, parts);
  addSecondFactorRoutes(router, parts);
  addAdminRoutes(router, parts);
  addReadRoutes(router, parts);
  addEditRoutes(router, parts);
  addAssigneeRoutes(router, parts);
  addReplyRoutes(router, parts);
  addSavedReplyRoutes(router, parts);
  addPartnerRoutes(router, parts);
  addBannerRoutes(router, parts);
  addContentRoutes(router, parts);
  addScanRoutes(router, parts);
  addOverviewRoutes(router, parts);
  addPersonRoutes(router, parts);
  addReceiptRoutes(router, parts);
  addAuditRoutes(router, parts);
  addStorageRoutes(router, parts);
  addWordpressRoutes(router, parts);
  requireDeclaredPermissions(router);
  return router;
}
