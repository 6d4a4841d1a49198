// The words around the team, the certificates and the references. Only the owner adds those.

export const team = {
  people: {},
  id: 'team',
  label: 'Team',
  title: 'Who you will work with',
  intro: '',
  captions: {
    leads: 'Leads',
    serviceLead: 'This service is led by',
    serviceLeads: 'This service is led by',
  },
};

export const certificates = {
  documents: {},
  id: 'certificates',
  label: 'Credentials',
  title: 'Our certificates and licences',
  intro: '',
  captions: {
    issuer: 'Issued by',
    validity: 'Valid',
    until: 'until',
    indefinite: 'indefinitely',
    file: 'Download PDF',
    register: 'Check the register',
  },
};

export const references = {
  cases: {},
  id: 'references',
  label: 'References',
  title: 'What we have done for clients',
  intro: '',
  captions: {
    problem: 'Problem',
    result: 'Result',
    letter: 'Reference letter (PDF)',
    more: 'More references',
  },
};
