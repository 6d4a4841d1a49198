// The dates and figures that the copy states as `{group.name}`, so that no two sentences disagree.
// The labels are what the owner reads in the panel.
import type { ValueType } from '#contract/content';

export type Fact = [type: ValueType, ours: string, label: string];

export const FACTS = {
  hosting: {
    site: ['region', 'usa', 'Gdzie działają serwis i baza danych'],
    mail: ['region', 'usa', 'Gdzie działa poczta'],
  },
  firm: {
    founded: ['year', '2024', 'Rok założenia'],
    staff: ['range', '5-10', 'Liczba osób w zespole'],
    phoneHours: ['hours', '9:00-17:00', 'Godziny pracy telefonu'],
    urgentMailHours: ['range', '2-4', 'Odpowiedź na pilny e-mail (godziny)'],
  },
  /** What the legal pages promise and the software cannot enforce. */
  legal: {
    contractYears: ['count', '5', 'Przechowywanie danych po umowie (lata)'],
    complaintDays: ['count', '14', 'Odpowiedź na reklamację (dni)'],
    requestDays: ['count', '30', 'Odpowiedź na żądanie z RODO (dni)'],
  },
  duration: {
    nis2: ['range', '3-6', 'Wdrożenie NIS2 (miesiące)'],
    nis2Audit: ['range', '3-5', 'Audyt NIS2 (tygodnie)'],
    nis2Documents: ['range', '2-4', 'Dokumentacja NIS2 (miesiące)'],
    nis2Training: ['range', '2-4', 'Szkolenia NIS2 (tygodnie)'],
    gdprAudit: ['range', '2-4', 'Audyt RODO (tygodnie)'],
    gdpr: ['range', '2-3', 'Wdrożenie RODO (miesiące)'],
    aiClassification: ['range', '2-4', 'Klasyfikacja systemów AI (tygodnie)'],
    aiHighRisk: ['range', '4-8', 'Dostosowanie systemu wysokiego ryzyka (miesiące)'],
    audit: ['range', '2-6', 'Audyt IT (tygodnie)'],
    drones: ['range', '4-8', 'Projekt C-UAS (tygodnie)'],
    trainingPreparation: ['range', '2-3', 'Przygotowanie szkolenia (tygodnie)'],
    awarenessCourse: ['range', '3-4', 'Szkolenie ze świadomości zagrożeń (godziny)'],
    technicalCourse: ['range', '2-3', 'Szkolenie techniczne (dni)'],
    complianceCourse: ['range', '1', 'Szkolenie ze zgodności (dni)'],
    specialistCourse: ['range', '1-2', 'Szkolenie specjalistyczne (dni)'],
  },
  /** These have no source: see the go-live checklist. */
  claims: {
    humanError: ['percent', '95%', 'Ataki wynikające z błędu człowieka'],
    returnOnInvestment: ['percent', '600%', 'Zwrot z inwestycji w szkolenia'],
    riskCut: ['percent', '70%', 'Spadek ryzyka po szkoleniu'],
  },
  law: {
    asOf: ['date', '2026-12-25', 'Stan prawny na dzień'],
    kri: ['date', '2024-05-21', 'Data rozporządzenia w sprawie KRI'],
    jamming: ['date', '2026-07-04', 'Od kiedy operatorzy mogą zagłuszać drony'],
  },
  ksc: {
    amended: ['date', '2026-01-23', 'Data ustawy nowelizującej KSC'],
    inForce: ['date', '2026-04-03', 'Wejście w życie nowelizacji KSC'],
    registration: ['date', '2026-10-03', 'Termin wniosku o wpis do wykazu'],
    duties: ['date', '2027-04-03', 'Termin wdrożenia obowiązków'],
    firstAudit: ['date', '2028-04-03', 'Termin pierwszego audytu'],
    registrationMonths: ['count', '6', 'Nowy podmiot: wniosek o wpis (miesiące)'],
    dutiesMonths: ['count', '12', 'Nowy podmiot: wdrożenie (miesiące)'],
    firstAuditMonths: ['count', '24', 'Nowy podmiot: pierwszy audyt (miesiące)'],
    entryMonths: ['count', '6', 'Uzupełnienie wpisu z urzędu (miesiące)'],
    auditYears: ['count', '3', 'Odstęp między audytami (lata)'],
    warningHours: ['count', '24', 'Wczesne ostrzeżenie o incydencie (godziny)'],
    notificationHours: ['count', '72', 'Zgłoszenie incydentu (godziny)'],
    essentialFine: ['amount', '10', 'Kara dla podmiotu kluczowego (mln euro)'],
    essentialShare: ['amount', '2', 'Kara dla podmiotu kluczowego (% przychodów)'],
    importantFine: ['amount', '7', 'Kara dla podmiotu ważnego (mln euro)'],
    importantShare: ['amount', '1.4', 'Kara dla podmiotu ważnego (% przychodów)'],
    seriousThreatFine: ['amount', '100', 'Kara za poważne zagrożenie (mln zł)'],
    managerShare: ['amount', '300', 'Kara dla kierownika (% wynagrodzenia)'],
    publicManagerShare: ['amount', '100', 'Kara dla kierownika podmiotu publicznego (%)'],
  },
  gdpr: {
    since: ['year', '2018', 'Od kiedy stosuje się RODO'],
    breachHours: ['count', '72', 'Zgłoszenie naruszenia (godziny)'],
    lowerFine: ['amount', '10', 'Niższy próg kary (mln euro)'],
    lowerShare: ['amount', '2', 'Niższy próg kary (% obrotu)'],
    upperFine: ['amount', '20', 'Wyższy próg kary (mln euro)'],
    upperShare: ['amount', '4', 'Wyższy próg kary (% obrotu)'],
    publicBodyFine: ['amount', '100000', 'Kara dla podmiotu publicznego (zł)'],
  },
  ai: {
    polishAct: ['date', '2026-07-03', 'Data polskiej ustawy o systemach AI'],
    postponedIn: ['year', '2026', 'Rok przesunięcia terminów'],
    prohibitions: ['date', '2025-02-02', 'Zakazy z art. 5'],
    generalModels: ['date', '2025-08-02', 'Modele ogólnego przeznaczenia'],
    application: ['date', '2026-08-02', 'Ogólne stosowanie AI Act'],
    newProhibitions: ['date', '2026-12-02', 'Nowe zakazy'],
    olderModels: ['date', '2027-08-02', 'Dostosowanie starszych modeli'],
    highRiskUses: ['date', '2027-12-02', 'Systemy z załącznika III'],
    highRiskProducts: ['date', '2028-08-02', 'Produkty z załącznika I'],
    prohibitedFine: ['amount', '35', 'Kara za zakazane praktyki (mln euro)'],
    prohibitedShare: ['amount', '7', 'Kara za zakazane praktyki (% obrotu)'],
    dutiesFine: ['amount', '15', 'Kara za naruszenie obowiązków (mln euro)'],
    dutiesShare: ['amount', '3', 'Kara za naruszenie obowiązków (% obrotu)'],
    falseInformationFine: ['amount', '7.5', 'Kara za nieprawdziwe informacje (mln euro)'],
    falseInformationShare: ['amount', '1', 'Kara za nieprawdziwe informacje (% obrotu)'],
  },
} satisfies Record<string, Record<string, Fact>>;

export const FACT_GROUPS: Record<keyof typeof FACTS, string> = {
  hosting: 'Hosting i poczta',
  firm: 'Firma',
  legal: 'Zobowiązania ze stron prawnych',
  duration: 'Czas trwania usług',
  claims: 'Liczby o szkoleniach',
  law: 'Stan prawny',
  ksc: 'NIS2 i ustawa o KSC',
  gdpr: 'RODO',
  ai: 'AI Act',
};

export type Facts = { [Group in keyof typeof FACTS]: Record<keyof (typeof FACTS)[Group], string> };
