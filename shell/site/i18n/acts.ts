// The official addresses of the acts that the service pages cite. An EU act has one for each
// language, and a Polish act is published in Polish only. No address may hold a space or a bracket.
import type { Language } from '#contract/language';

const eurLex = (act: string): Record<Language, string> => ({
  pl: `https://eur-lex.europa.eu/eli/${act}/oj/pol`,
  en: `https://eur-lex.europa.eu/eli/${act}/oj/eng`,
});

const isap = (id: string): string => `https://isap.sejm.gov.pl/isap.nsf/DocDetails.xsp?id=${id}`;

export const acts = {
  nis2: eurLex('dir/2022/2555'),
  gdpr: eurLex('reg/2016/679'),
  aiAct: eurLex('reg/2024/1689'),
  aiOmnibus: eurLex('reg/2026/1744'),
  ksc: isap('WDU20180001560'),
  kscAmendment: isap('WDU20260000252'),
  dataProtection: isap('WDU20180001000'),
  aviation: isap('WDU20021301112'),
  crisisManagement: isap('WDU20070890590'),
  electronicCommunications: isap('WDU20240001221'),
  aiSystems: 'https://eli.gov.pl/eli/DU/2026/1003',
  kri: 'https://eli.gov.pl/eli/DU/2024/773',
};
