// The self-check runs in the browser, which loads this file and nothing else of the language.
import { SELF_CHECK_HEADINGS } from '#contract/spam';
import { KSC, SIZE_CEILINGS } from '../../facts';
import type { Assessment, Kind, Size, Verdict } from '../../pages/nis2/self-check/rule';
import type { Annex1Sector, Annex2Sector } from '../../pages/nis2/self-check/sectors';

export { distance } from './phrases';
export { TO_FORM } from './routes';
export { typeset } from './typography';

const { micro, small, medium } = SIZE_CEILINGS;

export const questions = {
  kind: 'Type of entity',
  sector: 'Sector',
  staff: 'Staff, in full-time equivalents',
  turnover: 'Annual turnover, € million',
  balance: 'Balance sheet total, € million',
  group: 'We are part of a group of companies',
};

export const hints = {
  chooseKind: 'Choose a type',
  kind: 'If several answers fit, try each one. The strictest result applies.',
  chooseSector: 'Choose a sector',
  annex1: 'Essential sectors (Annex 1)',
  annex2: 'Important sectors (Annex 2)',
};

export const kinds: Record<Kind, string> = {
  business: 'Business',
  telecom: 'Electronic communications provider',
  'managed-security': 'Managed security service provider',
  trust: 'Non-qualified trust service provider',
  'qualified-trust': 'Qualified trust service provider',
  dns: 'DNS provider, domain registry or registrar',
  critical: 'Critical entity or nuclear facility operator',
  public: 'District (powiat) office or other Annex 1 public body',
  'commune-office': 'Municipal (gmina) office',
  'local-unit': 'Local government unit, cultural body or municipal company',
  healthcare: 'Healthcare provider that is not a business',
  other: 'Other, or not sure',
};

export const annex1Sectors: Record<Annex1Sector, string> = {
  energy: 'Energy',
  transport: 'Transport',
  finance: 'Banking and financial market infrastructures',
  health: 'Health',
  water: 'Drinking water supply and distribution',
  sewage: 'Waste water',
  digitalInfrastructure: 'Digital infrastructure',
  ictServices: 'ICT service management',
  space: 'Space',
};

export const annex2Sectors: Record<Annex2Sector, string> = {
  post: 'Postal services',
  nuclear: 'Nuclear energy projects',
  waste: 'Waste management',
  chemicals: 'Manufacture, production and distribution of chemicals',
  food: 'Production, processing and distribution of food',
  manufacturing:
    'Manufacture of medical devices, electronics, electrical equipment, machinery and transport equipment',
  digitalProviders: 'Digital providers',
  research: 'Research',
};

export const otherSectors = { other: 'Another sector', unknown: 'Not sure' };

const moneyBands = (sum: 'turnover' | 'balance'): Record<Size, string> => ({
  micro: `up to ${micro[sum]}`,
  small: `${micro[sum]}.01–${small[sum]}`,
  medium: `${small[sum]}.01–${medium[sum]}`,
  large: `over ${medium[sum]}`,
});

export const bands = {
  staff: {
    micro: `up to ${micro.staff - 1}`,
    small: `${micro.staff}–${small.staff - 1}`,
    medium: `${small.staff}–${medium.staff - 1}`,
    large: `${medium.staff}+`,
  },
  turnover: moneyBands('turnover'),
  balance: moneyBands('balance'),
};

export const result = {
  label: 'Indicative result',
  waiting: (unanswered: number): string =>
    `${unanswered} {question|questions} to go. Your result will appear here.`,
  loadFailed: 'The self-check did not load. Check your connection and reload the page.',
  withoutScripts: {
    text: 'The self-check needs JavaScript. You can also describe your organisation',
    link: 'in the form',
  },
  outcomes: 'Possible results',
  disclaimer: 'This is guidance, not legal advice. Your answers stay in your browser.',
  basis: 'Legal basis:',
  inTheAct: (article: string): string => `${article} of the KSC Act`,
  carry: 'Copy the result to the form',
  carried: 'The result is now in your message. Add your details and send the form.',
  messageHeading: SELF_CHECK_HEADINGS.en,
  messageEnd: 'Please contact me about the next steps.',
};

export const deadlines = {
  registration: 'Application for registration',
  duties: 'Compliance with the obligations',
  firstAudit: 'First audit',
};

export const verdicts: Record<Verdict, string> = {
  essential: 'Essential entity',
  important: 'Important entity',
  'not-covered': 'Probably outside the KSC Act',
  individual: 'Individual assessment needed',
};

const SIZES: Record<Size, string> = {
  micro: 'a microenterprise',
  small: 'a small enterprise',
  medium: 'a medium-sized enterprise',
  large: 'a large enterprise',
};

export const describeSize = (size: Size): string => `Your figures are those of ${SIZES[size]}.`;

const ALWAYS_ESSENTIAL = 'are essential entities regardless of size.';

export const grounds: Record<Assessment['ground'], [reason: string, article: string]> = {
  'annex-1': [
    'In the Annex 1 sectors, large businesses are essential entities and medium-sized ones are important entities. As a rule, the Act does not cover smaller ones.',
    'Article 5 and Annex 1',
  ],
  'annex-2': [
    'In the Annex 2 sectors, medium-sized and large businesses are important entities. As a rule, the Act does not cover smaller ones.',
    'Article 5 and Annex 2',
  ],
  none: ['The Act covers businesses in the sectors listed in its annexes.', 'Article 5'],
  unknown: [
    'The status of a medium-sized or large entity depends on whether what it actually does falls within one of the annexes to the Act.',
    'Article 5',
  ],
  telecom: [
    'An electronic communications provider is always covered: as an essential entity if it is medium-sized or large, and as an important entity if it is smaller.',
    'Article 5',
  ],
  'managed-security': [
    'A managed security service provider is an essential entity even if it is only a small enterprise. This rule does not extend to microenterprises.',
    'Article 5(1)(3)',
  ],
  trust: [
    'A non-qualified trust service provider is an important entity, or an essential entity if it is a large enterprise.',
    'Article 5',
  ],
  'qualified-trust': [`Qualified trust service providers ${ALWAYS_ESSENTIAL}`, 'Article 5'],
  dns: [
    `DNS service providers, top-level domain name registries and domain registrars ${ALWAYS_ESSENTIAL}`,
    'Article 5',
  ],
  critical: [
    `Critical entities and operators of nuclear facilities ${ALWAYS_ESSENTIAL}`,
    'Article 5',
  ],
  public: [
    `Public bodies listed in Annex 1, including the offices that run Poland's districts (powiaty), ${ALWAYS_ESSENTIAL}`,
    'Article 5 and Annex 1',
  ],
  'commune-office': [
    `The office of a municipality (gmina), Poland's lowest tier of local government, is an essential entity if it has ${small.staff} or more full-time posts, and an important entity if it has fewer.`,
    'Article 5',
  ],
  'local-unit': [
    'Units funded from a local government budget, local cultural institutions and municipal companies that use information systems to perform public tasks are important entities with simplified obligations.',
    'Article 5 and Annex 4',
  ],
  healthcare: [
    `A healthcare provider that is not a business is an important entity with ${small.staff} or more staff, and an essential entity with ${medium.staff} or more.`,
    'Article 5(8)',
  ],
  other: [
    'Which provision applies depends on your legal form and type of activity, so these need to be established first.',
    'Article 5',
  ],
  group: [
    'The figures of other companies in your group may change the result. They are added to yours unless the information systems are independent or the companies do not provide services jointly.',
    'Article 5(6) and (7)',
  ],
};

export const remarks = {
  designation:
    'An authority may issue a decision that brings an entity under the Act (Article 7l), and customers may require their suppliers to have security measures in place.',
  exOfficio: `You are entered in the register without having to apply. Once asked to complete your details, you have ${KSC.monthsToCompleteEntry} {month|months} to do so (Articles 7a and 7b).`,
  criticalExOfficio:
    'Critical entities are entered in the register without having to apply (Articles 7a and 7b).',
  ifCovered: 'The deadlines apply if the assessment confirms that the Act covers you.',
  finance:
    'The banking sector and financial market infrastructures are exempt from most of the security management and incident reporting obligations (Article 8i).',
  qualifiedLater:
    'If you met the criteria only after the amendment came into force, the time limits run from the day you met them (Articles 7c and 16).',
};
