import type { Assessment, Kind, Size, Verdict } from '../../pages/nis2/self-check/rule';
import type { Annex1Sector, Annex2Sector } from '../../pages/nis2/self-check/sectors';

export const selfCheck = {
  questions: {
    kind: 'Type of entity',
    sector: 'Sector',
    staff: 'Staff, in full-time equivalents',
    turnover: 'Annual turnover, € million',
    balance: 'Balance sheet total, € million',
    group: 'We are part of a group of companies',
  },
  hints: {
    chooseKind: 'Choose a type',
    kind: 'If several answers fit, try each one. The strictest result applies.',
    chooseSector: 'Choose a sector',
    annex1: 'Essential sectors (Annex 1)',
    annex2: 'Important sectors (Annex 2)',
  },
  kinds: {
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
  } satisfies Record<Kind, string>,
  annex1Sectors: {
    energy: 'Energy',
    transport: 'Transport',
    finance: 'Banking and financial market infrastructures',
    health: 'Health',
    water: 'Drinking water supply and distribution',
    sewage: 'Waste water',
    digitalInfrastructure: 'Digital infrastructure',
    ictServices: 'ICT service management',
    space: 'Space',
  } satisfies Record<Annex1Sector, string>,
  annex2Sectors: {
    post: 'Postal services',
    nuclear: 'Nuclear energy projects',
    waste: 'Waste management',
    chemicals: 'Manufacture, production and distribution of chemicals',
    food: 'Production, processing and distribution of food',
    manufacturing:
      'Manufacture of medical devices, electronics, electrical equipment, machinery and transport equipment',
    digitalProviders: 'Digital providers',
    research: 'Research',
  } satisfies Record<Annex2Sector, string>,
  otherSectors: { other: 'Another sector', unknown: 'Not sure' },
  result: {
    label: 'Indicative result',
    loadFailed: 'The self-check did not load. Check your connection and reload the page.',
    withoutScripts: {
      text: 'The self-check needs JavaScript. You can also describe your organisation',
      link: 'in the form',
    },
    outcomes: 'Possible results',
    disclaimer: 'This is guidance, not legal advice. Your answers stay in your browser.',
    basis: 'Legal basis:',
    carry: 'Copy the result to the form',
    carried: 'The result is now in your message. Add your details and send the form.',
    messageEnd: 'Please contact me about the next steps.',
  },
  deadlines: {
    registration: 'Application for registration',
    duties: 'Compliance with the obligations',
    firstAudit: 'First audit',
  },
  verdicts: {
    essential: 'Essential entity',
    important: 'Important entity',
    'not-covered': 'Probably outside the KSC Act',
    individual: 'Individual assessment needed',
  } satisfies Record<Verdict, string>,
  sizes: {
    micro: 'Your figures are those of a microenterprise.',
    small: 'Your figures are those of a small enterprise.',
    medium: 'Your figures are those of a medium-sized enterprise.',
    large: 'Your figures are those of a large enterprise.',
  } satisfies Record<Size, string>,
  grounds: {
    'annex-1': {
      reason:
        'In the Annex 1 sectors, large businesses are essential entities and medium-sized ones are important entities. As a rule, the Act does not cover smaller ones.',
      article: 'Article 5 and Annex 1 of the KSC Act',
    },
    'annex-2': {
      reason:
        'In the Annex 2 sectors, medium-sized and large businesses are important entities. As a rule, the Act does not cover smaller ones.',
      article: 'Article 5 and Annex 2 of the KSC Act',
    },
    none: {
      reason: 'The Act covers businesses in the sectors listed in its annexes.',
      article: 'Article 5 of the KSC Act',
    },
    unknown: {
      reason:
        'The status of a medium-sized or large entity depends on whether what it actually does falls within one of the annexes to the Act.',
      article: 'Article 5 of the KSC Act',
    },
    telecom: {
      reason:
        'An electronic communications provider is always covered: as an essential entity if it is medium-sized or large, and as an important entity if it is smaller.',
      article: 'Article 5 of the KSC Act',
    },
    'managed-security': {
      reason:
        'A managed security service provider is an essential entity even if it is only a small enterprise. This rule does not extend to microenterprises.',
      article: 'Article 5(1)(3) of the KSC Act',
    },
    trust: {
      reason:
        'A non-qualified trust service provider is an important entity, or an essential entity if it is a large enterprise.',
      article: 'Article 5 of the KSC Act',
    },
    'qualified-trust': {
      reason: 'Qualified trust service providers are essential entities regardless of size.',
      article: 'Article 5 of the KSC Act',
    },
    dns: {
      reason:
        'DNS service providers, top-level domain name registries and domain registrars are essential entities regardless of size.',
      article: 'Article 5 of the KSC Act',
    },
    critical: {
      reason:
        'Critical entities and operators of nuclear facilities are essential entities regardless of size.',
      article: 'Article 5 of the KSC Act',
    },
    public: {
      reason:
        "Public bodies listed in Annex 1, including the offices that run Poland's districts (powiaty), are essential entities regardless of size.",
      article: 'Article 5 and Annex 1 of the KSC Act',
    },
    'commune-office': {
      reason:
        "The office of a municipality (gmina), Poland's lowest tier of local government, is an essential entity if it has {size.smallStaff} or more full-time posts, and an important entity if it has fewer.",
      article: 'Article 5 of the KSC Act',
    },
    'local-unit': {
      reason:
        'Units funded from a local government budget, local cultural institutions and municipal companies that use information systems to perform public tasks are important entities with simplified obligations.',
      article: 'Article 5 and Annex 4 of the KSC Act',
    },
    healthcare: {
      reason:
        'A healthcare provider that is not a business is an important entity with {size.smallStaff} or more staff, and an essential entity with {size.mediumStaff} or more.',
      article: 'Article 5(8) of the KSC Act',
    },
    other: {
      reason:
        'Which provision applies depends on your legal form and type of activity, so these need to be established first.',
      article: 'Article 5 of the KSC Act',
    },
    group: {
      reason:
        'The figures of other companies in your group may change the result. They are added to yours unless the information systems are independent or the companies do not provide services jointly.',
      article: 'Article 5(6) and (7) of the KSC Act',
    },
  } satisfies Record<Assessment['ground'], { reason: string; article: string }>,
  remarks: {
    designation:
      'An authority may issue a decision that brings an entity under the Act (Article 7l), and customers may require their suppliers to have security measures in place.',
    exOfficio:
      'You are entered in the register without having to apply. Once asked to complete your details, you have {ksc.entryMonths} {month|months} to do so (Articles 7a and 7b).',
    criticalExOfficio:
      'Critical entities are entered in the register without having to apply (Articles 7a and 7b).',
    ifCovered: 'The deadlines apply if the assessment confirms that the Act covers you.',
    finance:
      'The banking sector and financial market infrastructures are exempt from most of the security management and incident reporting obligations (Article 8i).',
    qualifiedLater:
      'If you met the criteria only after the amendment came into force, the time limits run from the day you met them (Articles 7c and 16).',
  },
};
