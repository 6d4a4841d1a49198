// The words around the team, the certificates and the references. Only the owner adds those.
import type { Certificate, Person, Reference } from '../../content/proof-lists';

export const team = {
  people: {} as Record<string, Person>,
  id: 'zespol',
  label: 'Zespół',
  title: 'Z kim będziesz pracować',
  intro: '',
  captions: {
    leads: 'Prowadzi',
    serviceLead: 'Za tę usługę odpowiada',
    serviceLeads: 'Za tę usługę odpowiadają',
  },
};

export const certificates = {
  documents: {} as Record<string, Certificate>,
  id: 'certyfikaty',
  label: 'Kwalifikacje',
  title: 'Nasze certyfikaty i uprawnienia',
  intro: '',
  captions: {
    issuer: 'Wystawca',
    validity: 'Ważność',
    until: 'do',
    indefinite: 'bezterminowo',
    file: 'Pobierz PDF',
    register: 'Sprawdź w rejestrze',
  },
};

export const references = {
  cases: {} as Record<string, Reference>,
  id: 'referencje',
  label: 'Referencje',
  title: 'Co zrobiliśmy dla klientów',
  intro: '',
  captions: {
    problem: 'Problem',
    result: 'Rezultat',
    letter: 'List referencyjny (PDF)',
    more: 'Pozostałe referencje',
  },
};
