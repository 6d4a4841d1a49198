import type { CatalogueEntry } from '#contract/consent-services';
import { GOOGLE, GOOGLE_SOURCES } from './google';
import { minutes, months, SESSION, years } from './lifetimes';

export const TOOLS: CatalogueEntry[] = [
  {
    id: 'livechat',
    name: 'LiveChat',
    provider: 'Text',
    category: 'functional',
    purpose: {
      pl: 'Pozwala Ci porozmawiać z nami na czacie.',
      en: 'Lets you talk to us in a chat.',
    },
    hosts: ['livechatinc.com', 'accounts.livechat.com'],
    cookies: [
      { name: '__lc_cid', days: years(2), domain: 'accounts.livechat.com' },
      { name: '__lc_cst', days: years(2), domain: 'accounts.livechat.com' },
      { name: '__lc2_*', domain: 'livechatinc.com' },
      { name: '__livechat', domain: 'livechatinc.com' },
    ],
    policyUrl: 'https://www.livechat.com/legal/privacy-policy/',
    sources: [
      'https://platform.text.com/docs/authorization/customer-authorization/',
      'https://github.com/livechat/chat-widget-adapters/blob/096da2cf07c9c9ceb14e07a00133447f610b5347/packages/widget-core/src/create-js-api.ts',
    ],
  },
  {
    id: 'tawk-to',
    name: 'tawk.to',
    provider: 'tawk.to',
    category: 'functional',
    purpose: {
      pl: 'Pozwala Ci pisać do nas na czacie i rozpoznaje Cię, gdy wracasz.',
      en: 'Lets you write to us in a chat and recognises you when you return.',
    },
    hosts: ['tawk.to'],
    cookies: [
      { name: 'twk_uuid_*', days: months(6) },
      { name: 'twk_idm_key', days: SESSION },
      { name: 'TawkConnectionTime', days: SESSION },
      { name: 'TawkCookie', days: SESSION },
      { name: '__tawkuuid' },
    ],
    policyUrl: 'https://www.tawk.to/privacy-policy/',
    sources: [
      'https://help.tawk.to/article/what-are-tawkto-cookies-and-what-do-they-do',
      'https://github.com/tawk/tawk-messenger-react/blob/03c9fb5f7175b6af96069dad5f0c033efb1f41c1/src/utils/widget.js',
    ],
  },
  {
    id: 'google-recaptcha',
    name: 'Google reCAPTCHA',
    // Google processes this data for the site, so its own privacy policy does not apply.
    provider: GOOGLE.provider,
    transfers: GOOGLE.transfers,
    // Not necessary: loading it from google.com also brings that domain's other cookies into play.
    category: 'functional',
    purpose: {
      pl: 'Sprawdza, czy formularz wysyłasz Ty, a nie automat.',
      en: 'Checks that a form is sent by you and not by a bot.',
    },
    hosts: ['google.com/recaptcha', 'gstatic.com/recaptcha', 'recaptcha.net'],
    cookies: [{ name: '_GRECAPTCHA', days: months(6), domain: 'google.com' }],
    sources: [
      'https://cloud.google.com/recaptcha/docs/faq',
      'https://security.googlecloudcommunity.com/community-blog-42/switching-google-s-role-with-recaptcha-from-data-controller-to-data-processor-6646',
      ...GOOGLE_SOURCES,
    ],
  },
  {
    id: 'cloudflare-turnstile',
    name: 'Cloudflare Turnstile',
    provider: 'Cloudflare',
    category: 'necessary',
    purpose: {
      pl: 'Chroni formularze przed spamem, sprawdzając, czy jesteś człowiekiem.',
      en: 'Protects forms from spam by checking that you are human.',
    },
    hosts: ['challenges.cloudflare.com'],
    cookies: [],
    policyUrl: 'https://www.cloudflare.com/privacypolicy/',
    sources: [
      'https://github.com/cloudflare/cloudflare-docs/blob/12de1227975eac9771b64f665d6fdf9a655a50ff/src/content/docs/turnstile/reference/content-security-policy.mdx',
    ],
  },
  {
    id: 'cloudflare',
    name: 'Cloudflare',
    provider: 'Cloudflare',
    category: 'necessary',
    purpose: {
      pl: 'Chroni stronę przed atakami i odróżnia Twoje odwiedziny od ruchu botów.',
      en: 'Protects the site from attacks and tells your visits apart from bot traffic.',
    },
    // It answers on the site's own address.
    hosts: [],
    cookies: [
      { name: '__cf_bm', days: minutes(30) },
      { name: 'cf_clearance' },
      { name: '_cfuvid' },
      { name: '__cfruid' },
      { name: '__cflb' },
    ],
    transfers: ['US'],
    policyUrl: 'https://www.cloudflare.com/privacypolicy/',
    sources: [
      'https://github.com/cloudflare/cloudflare-docs/blob/0fd5d99bafc99d38a40174040a35a80f9993417e/src/content/docs/fundamentals/reference/policies-compliances/cloudflare-cookies.mdx',
    ],
  },
  {
    id: 'stripe',
    name: 'Stripe',
    provider: 'Stripe',
    category: 'necessary',
    purpose: {
      pl: 'Obsługuje Twoje płatności i chroni je przed oszustwami.',
      en: 'Handles your payments and protects them from fraud.',
    },
    hosts: ['js.stripe.com', 'm.stripe.com'],
    cookies: [
      { name: '__stripe_mid', days: years(1) },
      { name: '__stripe_sid', days: minutes(30) },
      { name: 'm', domain: 'm.stripe.com' },
    ],
    policyUrl: 'https://stripe.com/privacy',
    sources: [
      'https://docs.stripe.com/js/including.md',
      'https://docs.stripe.com/js/appendix/cookies.md',
      'https://docs.stripe.com/disputes/prevention/advanced-fraud-detection.md',
    ],
  },
];
