import { routes } from './routes';

export const notFound = {
  seo: {
    title: 'Page not found',
    description: 'There is no page at this address. Go to the home page or choose a service.',
    keywords: 'error 404',
  },
  hero: {
    label: 'Error 404',
    title: 'This page is not on our map',
    lead: 'The address may contain a typo, or the page may have moved. Choose one of our services, or tell us what you are looking for.',
    actions: {
      goHome: { label: 'Go to the home page', href: routes.home.path },
      write: { label: 'Write to us', href: routes.contact.path },
    },
  },
  services: 'Our services',
};
