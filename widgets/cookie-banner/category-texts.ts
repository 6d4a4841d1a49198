export const CATEGORY_NAMES = {
  pl: {
    necessary: 'Niezbędne',
    functional: 'Funkcjonalne',
    analytics: 'Analityczne',
    marketing: 'Marketingowe',
  },
  en: {
    necessary: 'Necessary',
    functional: 'Functional',
    analytics: 'Analytics',
    marketing: 'Marketing',
  },
};
