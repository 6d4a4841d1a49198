/** What `[[EZD]]` in the copy explains in its tooltip. */
export const glossary = {
  abbreviations: {
    asvs: { term: 'ASVS', meaning: 'Standard weryfikacji bezpieczeństwa aplikacji' },
    cUas: { term: 'C-UAS', meaning: 'Systemy przeciwdziałania bezzałogowym statkom powietrznym' },
    csirt: {
      term: 'CSIRT',
      meaning: 'Zespół reagowania na incydenty bezpieczeństwa komputerowego',
    },
    dpia: { term: 'DPIA', meaning: 'Ocena skutków dla ochrony danych' },
    dpo: { term: 'IOD', meaning: 'Inspektor ochrony danych' },
    eea: { term: 'EOG', meaning: 'Europejski Obszar Gospodarczy' },
    ezd: { term: 'EZD', meaning: 'Elektroniczne zarządzanie dokumentacją' },
    gdpr: { term: 'RODO', meaning: 'Ogólne rozporządzenie o ochronie danych, 2016/679' },
    ict: { term: 'ICT', meaning: 'Technologie informacyjno-komunikacyjne' },
    isms: { term: 'SZBI', meaning: 'System zarządzania bezpieczeństwem informacji' },
    jrwa: { term: 'JRWA', meaning: 'Jednolity rzeczowy wykaz akt' },
    kri: { term: 'KRI', meaning: 'Krajowe Ramy Interoperacyjności' },
    ksc: { term: 'KSC', meaning: 'Krajowy system cyberbezpieczeństwa' },
    nis2: { term: 'NIS2', meaning: 'Unijna dyrektywa o cyberbezpieczeństwie, 2022/2555' },
    sufo: { term: 'SUFO', meaning: 'Specjalistyczna uzbrojona formacja ochronna' },
    uke: { term: 'UKE', meaning: 'Urząd Komunikacji Elektronicznej' },
    uodo: { term: 'UODO', meaning: 'Urząd Ochrony Danych Osobowych' },
  },
};
