// The dates and figures that the copy states, so that no two languages can disagree.
// Dates are YYYY-MM-DD, and a range is written as "3-6". Typography spells both out.

/** The day on which the law described on the service pages was last checked. */
export const LAW_AS_OF = '2026-12-25';

export const LEGAL_PAGES_UPDATED = {
  privacy: '2025-10-19',
  terms: '2025-10-19',
  cookies: '2025-10-19',
};

export interface Fine {
  millionEuro: number;
  /** Of the turnover. */
  percent: number;
}

export const FIRM = {
  founded: 2024,
  staff: { min: 5, max: 10 },
  phoneHours: '9:00-17:00',
  urgentMailHours: '2-4',
};

/** What the legal pages promise and the software cannot enforce. */
export const COMMITMENTS = {
  contractYears: 5,
  complaintDays: 14,
  requestDays: 30,
  necessaryCookieDays: 30,
};

/** How long our services usually take. */
export const DURATIONS = {
  nis2: { months: '3-6', auditWeeks: '3-5', documentsMonths: '2-4', trainingWeeks: '2-4' },
  gdpr: { auditWeeks: '2-4', months: '2-3' },
  aiAct: { classificationWeeks: '2-4', highRiskMonths: '4-8' },
  audit: { weeks: '2-6' },
  drones: { weeks: '4-8' },
  training: {
    preparationWeeks: '2-3',
    awarenessHours: '3-4',
    technicalDays: '2-3',
    complianceDays: '1',
    specialistDays: '1-2',
  },
};

/** These have no source: see the go-live checklist. */
export const TRAINING_CLAIMS = { humanError: '95%', returnOnInvestment: '600%', riskCut: '70%' };

/** The Polish act that transposes NIS2. */
export const KSC = {
  amended: '2026-01-23',
  /** For entities that the amended act covered on the day it took effect. */
  dates: {
    inForce: '2026-04-03',
    registration: '2026-10-03',
    duties: '2027-04-03',
    firstAudit: '2028-04-03',
  },
  /** For entities that qualify later. */
  monthsFor: { registration: 6, duties: 12, firstAudit: 24 },
  monthsToCompleteEntry: 6,
  auditEveryYears: 3,
  incidentHours: { warning: 24, notification: 72 },
  fines: {
    essential: { millionEuro: 10, percent: 2 },
    important: { millionEuro: 7, percent: 1.4 },
    seriousThreatMillionZloty: 100,
    managerPayPercent: { private: 300, public: 100 },
  },
};

/** An enterprise has fewer `staff`, and at most one of the two sums above its figure in millions of euro. */
export const SIZE_CEILINGS = {
  micro: { staff: 10, turnover: 2, balance: 2 },
  small: { staff: 50, turnover: 10, balance: 10 },
  medium: { staff: 250, turnover: 50, balance: 43 },
};

export const GDPR = {
  appliesSince: 2018,
  breachHours: 72,
  fines: {
    lower: { millionEuro: 10, percent: 2 },
    upper: { millionEuro: 20, percent: 4 },
    publicBodyZloty: 100_000,
  },
};

export const AI_ACT = {
  polishAct: '2026-07-03',
  postponedIn: 2026,
  dates: {
    prohibitions: '2025-02-02',
    generalModels: '2025-08-02',
    application: '2026-08-02',
    newProhibitions: '2026-12-02',
    olderModels: '2027-08-02',
    highRiskUses: '2027-12-02',
    highRiskProducts: '2028-08-02',
  },
  fines: {
    prohibited: { millionEuro: 35, percent: 7 },
    duties: { millionEuro: 15, percent: 3 },
    falseInformation: { millionEuro: 7.5, percent: 1 },
  },
};

export const KRI_REGULATION = '2024-05-21';
export const JAMMING_BY_OPERATORS_SINCE = '2026-07-04';
