// A stand-in, written from the documented interface. With no consent type, everything is granted.
{
  const holds = (category, value) =>
    document.cookie.split('; ').includes(`wp_consent_${category}=${value}`);

  window.wp_has_consent = (category) =>
    window.wp_consent_type !== 'optin' || holds(category, 'allow');

  window.wp_set_consent = (category, value) => {
    if (holds(category, value)) return;
    document.cookie = `wp_consent_${category}=${value};path=/`;
    const detail = { [category]: value };
    document.dispatchEvent(new CustomEvent('wp_listen_for_consent_change', { detail }));
  };
}
