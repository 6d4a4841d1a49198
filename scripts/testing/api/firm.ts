/** Company details that are not the samples. */
export const FIRM = {
  COMPANY_NAME: 'Świt i Syn sp. z o.o.',
  COMPANY_PHONE: '+48 22 123 45 67',
  COMPANY_EMAIL: 'biuro@reduta.example',
  COMPANY_STREET: 'ul. Prosta 1',
  COMPANY_POSTAL_CODE: '00-838',
};
