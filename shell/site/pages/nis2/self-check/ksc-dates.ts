/** The dates of the amended act, for entities that it covered on the day it took effect. */
export const KSC_DATES = {
  inForce: '2026-04-03',
  registration: '2026-10-03',
  duties: '2027-04-03',
  firstAudit: '2028-04-03',
};
