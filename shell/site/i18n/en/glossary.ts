/** What `[[EZD]]` in the copy explains in its tooltip. */
export const glossary = {
  abbreviations: {
    asvs: { term: 'ASVS', meaning: 'Application Security Verification Standard' },
    cUas: { term: 'C-UAS', meaning: 'Counter-unmanned aircraft systems' },
    csirt: { term: 'CSIRT', meaning: 'Computer security incident response team' },
    dpia: { term: 'DPIA', meaning: 'Data protection impact assessment' },
    dpo: { term: 'DPO', meaning: 'Data protection officer' },
    eea: { term: 'EEA', meaning: 'European Economic Area' },
    ezd: { term: 'EZD', meaning: 'Electronic records management in Polish public bodies' },
    gdpr: { term: 'GDPR', meaning: 'General Data Protection Regulation, (EU) 2016/679' },
    ict: { term: 'ICT', meaning: 'Information and communications technology' },
    isms: { term: 'ISMS', meaning: 'Information security management system' },
    jrwa: { term: 'JRWA', meaning: 'Standard subject-based file plan of a Polish public body' },
    kri: { term: 'KRI', meaning: "Poland's National Interoperability Framework" },
    ksc: { term: 'KSC', meaning: "Poland's National Cybersecurity System" },
    nis2: { term: 'NIS2', meaning: 'The EU cybersecurity directive, 2022/2555' },
    sufo: { term: 'SUFO', meaning: 'Specialist armed security unit under Polish law' },
    uke: { term: 'UKE', meaning: "Poland's Office of Electronic Communications" },
    uodo: { term: 'UODO', meaning: "Poland's Personal Data Protection Office" },
  },
};
