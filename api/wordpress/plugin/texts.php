<?php

namespace Reduta;

defined('ABSPATH') || exit;

/** The settings page, in Polish and in English. A hint is named after its setting. */
const TEXTS = [
    'settings' => ['Ustawienia', 'Settings'],
    'save' => ['Zapisz zmiany', 'Save changes'],
    'shortcode' => [
        'Aby pokazać formularz kontaktowy, wstaw na stronie krótki kod %s.',
        'To show the contact form, put the shortcode %s on a page.',
    ],
    'partner' => [
        'Wiadomości trafiają do %1$s. Adres %2$s musi być tam na liście partnerów.',
        'Messages go to %1$s, where %2$s must be on the list of partners.',
    ],
    'no-policy' => [
        'Baner odsyła teraz do polityki Reduty. Wpisz adres własnej albo opublikuj stronę polityki prywatności.',
        'The banner now links to Reduta’s policy. Enter the address of your own, or publish the privacy policy page.',
    ],
    'banner' => ['Baner cookies', 'Cookie banner'],
    'banner-hint' => ['Pokazuj baner na każdej stronie', 'Show the banner on every page'],
    'policy-url' => ['Adres polityki cookies', 'Cookie policy address'],
    'policy-url-hint' => [
        'Gdy pole jest puste, baner odsyła do strony polityki prywatności tej witryny.',
        'When empty, the banner links to this site’s privacy policy page.',
    ],
    'consent-mode' => ['Tryb uzyskiwania zgody Google', 'Google Consent Mode'],
    'consent-mode-hint' => [
        'Przekazuj wybór tagom Google, a do czasu wyboru zgłaszaj brak zgody',
        'Pass the choice to Google’s tags, and deny consent until it is made',
    ],
    'clear-functional' => ['Cookies funkcjonalne', 'Functional cookies'],
    'clear-functional-hint' => [
        'Nazwy plików usuwanych przy braku zgody, oddzielone spacjami. Gwiazdka zastępuje dowolne znaki.',
        'Names of the cookies to remove without consent, separated by spaces. An asterisk stands for any characters.',
    ],
    'clear-analytics' => ['Cookies analityczne', 'Analytics cookies'],
    'clear-analytics-hint' => ['Jak wyżej, na przykład: _ga _ga_*', 'As above, for example: _ga _ga_*'],
    'clear-marketing' => ['Cookies marketingowe', 'Marketing cookies'],
    'clear-marketing-hint' => ['Jak wyżej, na przykład: _fbp _gcl_*', 'As above, for example: _fbp _gcl_*'],
    'revision' => ['Wersja zgody', 'Consent revision'],
    'revision-hint' => [
        'Zwiększ tę liczbę, aby ponownie zapytać wszystkich o zgodę.',
        'Raise this number to ask everyone again.',
    ],
];

/** In the administrator's own language, escaped for HTML. */
function text(string $name): string
{
    return esc_html(TEXTS[$name][is_polish(get_user_locale()) ? 0 : 1]);
}
