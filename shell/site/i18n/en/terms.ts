import { TERMS_PATHS } from '#contract/site-paths';
import * as clauses from './legal/clauses';
import { routes } from './routes';

export const terms = {
  seo: {
    title: 'Terms of use',
    description:
      'The terms on which you may use this site: the services it offers, technical requirements, copyright, liability, payments and how to complain.',
    keywords: 'terms of use, terms and conditions, complaints, electronic services',
  },
  hero: {
    label: 'Legal information',
    title: 'Terms of use',
    lead: 'The rules for using this site and the contact form. Audits, training and consultancy are governed by a separate contract.',
  },
  standing: `This is a translation. If the two versions differ, [the Polish text](${TERMS_PATHS.pl}) prevails.`,
  labels: clauses.LABELS,
  sections: {
    general: {
      id: 'general',
      title: 'General provisions',
      blocks: {
        identity:
          'The Site is operated by **{company.name}** ({company.details}), referred to below as the "Provider", email: [{company.email}](mailto:{company.email}).',
        documentTerms:
          'This document (the "Terms") sets out the terms of service within the meaning of Article 8 of the Polish Act on the Provision of Services by Electronic Means. The Terms are available free of charge and may be printed and saved. Using the Site constitutes acceptance of them.',
      },
    },
    definitions: {
      id: 'definitions',
      title: 'Definitions',
      blocks: {
        list: {
          entries: {
            site: "**Site** means this website and the contact form, including where the form is embedded on partners' websites.",
            service:
              '**Service** means a service of the Provider that is available or described on the Site.',
            user: '**User** means an individual, legal person or other organisation that uses the Site.',
            materials:
              '**Materials** means the text, illustrations, documents and software made available by the Provider.',
            account:
              '**Account** means individual, password-protected access, if the Provider grants it.',
          },
        },
      },
    },
    scope: {
      id: 'scope',
      title: 'Scope and conditions of use',
      blocks: {
        siteAllows:
          'The Site allows the User to view the Materials, take an indicative NIS2 self-check and send an enquiry. A contract for these Services is formed when the User starts using them. The descriptions on the Site are not an offer within the meaning of the Polish Civil Code.',
        technicalRequirementsHeading: { heading: 'Technical requirements' },
        userNeeds:
          'The User needs internet access, an up-to-date browser and, to receive a reply, an email address. The NIS2 self-check, the theme switch and the cookie settings require JavaScript. Everything else, including the form, works without it.',
        usingInternet:
          'Using the internet carries risks, such as malware or someone impersonating the Provider. The Provider never asks for passwords in the form.',
        prohibitedHeading: { heading: 'Prohibited use' },
        user: 'The User must not:',
        list: {
          entries: {
            submitUnlawful: 'submit unlawful content;',
            impersonateAnother:
              "impersonate another person or enter someone else's details without authority;",
            sendSpam: 'send spam or malware;',
            disruptSite: 'disrupt the Site or breach its security measures.',
          },
        },
      },
    },
    copyright: {
      id: 'copyright',
      title: 'Copyright and licences',
      blocks: {
        rightsMaterials:
          "The rights in the Materials belong to the Provider or its licensors. The User is granted a non-exclusive, non-transferable licence to view, save and print them for the User's own purposes.",
        materialsDistributed:
          "The Materials may not be distributed, altered or resold without the Provider's consent. This does not limit the uses permitted by copyright law, including the right of quotation.",
      },
    },
    account: {
      id: 'account',
      title: 'Registration and Accounts',
      blocks: {
        registrationNeeded:
          'No registration is needed to use the Site. A User who is given an Account in connection with a Service must provide accurate details, keep the password safe and promptly report any suspicion that it has been disclosed.',
        accountShared:
          "An Account must not be shared with third parties without the Provider's consent.",
      },
    },
    liability: {
      id: 'liability',
      title: 'Liability',
      blocks: {
        siteProvided:
          'The Site is provided "as is", with no guarantee of uninterrupted operation. The Materials and the result of the NIS2 self-check are for information only and are not legal advice.',
        providersLiability:
          "The Provider's liability covers direct loss and is limited to the fee paid for the Service concerned.",
        theseLimitations:
          'These limitations do not apply to loss caused intentionally or through gross negligence. Nor do they affect any consumer rights that cannot be excluded by contract.',
      },
    },
    payments: {
      id: 'payments',
      title: 'Fees and payments',
      blocks: {
        browsingSite:
          'Browsing the Site and sending an enquiry are free of charge. The price and payment date for other Services are set out in the quotation or contract.',
        pricesQuoted:
          'Prices are quoted in Polish złoty (PLN). Value added tax (VAT) may be added to them. A consumer is told the price including tax before entering into a contract.',
      },
    },
    privacy: {
      id: 'privacy',
      title: 'Privacy',
      blocks: {
        privacyPolicy: `The [privacy policy](${routes.privacy.path}) explains how personal data is processed. The [GDPR and cookies](${routes.cookies.path}) page lists the data stored on the User's device.`,
      },
    },
    termination: {
      id: 'termination',
      title: 'Termination and suspension of access',
      blocks: {
        userStop:
          'The User may stop using the Site at any time. The contract for viewing the Materials ends when the User leaves the Site. The contract for using the form ends when the User sends the message or decides not to send it.',
        userBreaches:
          "If a User breaches the Terms or the law, the Provider may suspend that User's access or close their Account. The Provider may also temporarily limit the number of messages sent from one address and take the Site offline for maintenance.",
      },
    },
    finalProvisions: {
      id: 'final-provisions',
      title: 'Final provisions',
      blocks: {
        complaintsHeading: { heading: 'Complaints' },
        complaintSent:
          "A complaint may be sent to [{company.email}](mailto:{company.email}) or by post to the Provider's address. It should include contact details, a description of the problem, the date it occurred and the remedy sought. The Provider replies by the same means within {legal.complaintDays} {day|days} of receiving it.",
        changesTermsHeading: { heading: 'Changes to the Terms' },
        providerChange:
          "The Provider may change the Terms at any time, and a change takes effect on publication. In relation to consumers, a change requires a valid reason, namely a change in the law, the Site's features or security requirements, and does not affect contracts already entered into.",
        governingLawHeading: { heading: 'Governing law' },
        separateContract:
          'If a separate contract conflicts with the Terms, that contract prevails. The Terms are governed by Polish law, and disputes are decided by the Polish courts. A consumer keeps the protection given by mandatory provisions of law.',
      },
    },
  },
};
