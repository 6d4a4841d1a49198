import type { ReactNode } from 'react';
import { Icon } from '../layout/icon';
import { Section } from '../sections/section';
import { useSite } from '../site-context';
import { FileLink } from './file-link';
import { certificatesOf } from './shown';

export function Certificates(): ReactNode {
  const { edition, today } = useSite();
  const { typeset, pages } = edition;
  const { captions } = pages.certificates;
  const certificates = certificatesOf(edition, today);
  if (certificates.length === 0) return null;
  return (
    <Section copy={pages.certificates}>
      <ul className="items plain rows certificates">
        {certificates.map(({ title, details, issuer, validUntil, file, register }, index) => (
          <li key={index}>
            <h3>{title}</h3>
            {details && <p className="tag">{details}</p>}
            <div className="text">
              <dl>
                <dt>{captions.issuer}</dt>
                <dd>{typeset(issuer)}</dd>
                <dt>{captions.validity}</dt>
                <dd>
                  {validUntil ? `${captions.until} ${typeset(validUntil)}` : captions.indefinite}
                </dd>
              </dl>
              <p className="proof-links">
                {file && (
                  <FileLink file={file} about={title}>
                    {captions.file}
                  </FileLink>
                )}
                {register && (
                  <a className="more" href={register} rel="noreferrer">
                    {captions.register}
                    <span className="visually-hidden">: {title}</span>
                    <Icon name="arrow" />
                  </a>
                )}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
