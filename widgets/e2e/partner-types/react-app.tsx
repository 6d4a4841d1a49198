// A partner's React project. Each expected error shows that a type is not `any`.
export const right = (
  <>
    <reduta-cookie-banner policy-url="/cookies" reopen-button revision={2} key="banner" />
    <reduta-contact-form first-name="Anna" class="wide" ref={(form) => void form?.firstName}>
      <a href="/kontakt">Napisz do nas</a>
    </reduta-contact-form>
    <reduta-toasts lang="en" />
  </>
);

export const wrong = (
  <>
    {/* @ts-expect-error There is no such language. */}
    <reduta-toasts lang="de" />
    {/* @ts-expect-error A hyphenated attribute has its type too. */}
    <reduta-cookie-banner policy-url={1} />
    {/* @ts-expect-error The server and React 18 would write this as an unknown attribute. */}
    <reduta-cookie-banner policyUrl="/cookies" />
    {/* @ts-expect-error They would write an object as "[object Object]". */}
    <reduta-cookie-banner texts={{ title: 'Ciasteczka' }} />
    {/* @ts-expect-error The ref has the element's own type. */}
    <reduta-contact-form ref={(form) => void form?.policyUrl} />
  </>
);
