// Passages that more than one legal page states. The owner edits each once, so they cannot disagree.

export const LABELS = {
  updated: 'Last updated:',
  print: 'Print or save as PDF',
  contents: 'Contents',
};

export const CONTACT_CHANNELS = {
  entries: {
    email: 'email: [{company.email}](mailto:{company.email})',
    phone: 'phone: [{company.phone}](tel:{company.dial})',
    post: 'post: {company.name}, {company.address}',
  },
};

export const RIGHTS_INTRO = 'Subject to the conditions set out in the GDPR, you have the right to:';

export const RIGHTS = {
  entries: {
    access: '**access** your data and receive a copy of it (Article 15);',
    rectification: '**rectification** of your data (Article 16);',
    erasure: '**erasure** of your data (Article 17);',
    restriction: '**restriction** of processing (Article 18);',
    dataPortability: 'data **portability** (Article 20);',
    withdrawConsent:
      '**withdraw your consent** at any time, without affecting the lawfulness of earlier processing (Article 7(3)).',
  },
};

export const OBJECTION = {
  callout:
    '**You have the right to object.** Where we process your data on the basis of our legitimate interests, you may object at any time on grounds relating to your particular situation (Article 21 GDPR).',
};

export const REQUEST_DEADLINE =
  'We reply within {legal.requestDays} {day|days}, and no later than one month after receiving your request. In a complex case this period may be extended by two further months; if so, we will tell you within the first month (Article 12(3) GDPR). We may ask you to confirm your identity.';

export const COMPLAINT =
  "If you believe that we are processing your data unlawfully, you may lodge a complaint (Article 77 GDPR) with Poland's supervisory authority, the President of the Personal Data Protection Office (UODO): ul. Stanisława Moniuszki 1A, 00-014 Warsaw, Poland, [uodo.gov.pl](https://uodo.gov.pl/).";

export const NO_PROFILING =
  'We do not profile you or make decisions about you based solely on automated processing (Article 22 GDPR). Our spam filter may quarantine a message but does not reject it: a member of staff can review and restore it.';

/** A page shows the sentences that fit where the site and its mail are hosted. */
export const TRANSFERS = {
  transfers: {
    siteHosting: '{hosting.site}',
    mailHosting: '{hosting.mail}',
    bothInUsa:
      'Your data may be transferred outside the [[EEA]], to the United States, through our email provider and our hosting provider.',
    siteInUsa:
      'Your data may be transferred outside the [[EEA]], to the United States, through our hosting provider.',
    mailInUsa:
      'Your data may be transferred outside the [[EEA]], to the United States, through our email provider.',
    safeguards:
      'We rely on European Commission Decision (EU) 2023/1795 where the provider is certified under the Data Privacy Framework, and on standard contractual clauses in all other cases. We will give you a copy of the safeguards used if you ask.',
    noneInUsa:
      'This site and our email are hosted within the [[EEA]]. Our hosting and email providers do not transfer your data to third countries.',
  },
};
