/** For the partner's developer: the visitor's error cannot say how to mend it. */
export function logRegistrationHint(): void {
  console.error(
    `Reduta: register this site with: npx reduta partner add NAME --origin ${location.origin}`,
  );
}
