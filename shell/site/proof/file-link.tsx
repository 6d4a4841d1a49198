import type { ReactElement } from 'react';
import { KEY_MARKS } from '#contract/content';
import { FILES_PATH } from '#contract/files';
import { slugOf } from '#contract/news';
import { Icon } from '../layout/icon';

interface FileLinkProps {
  file: string;
  /** What the document is. It names the saved file, and tells such links apart for a screen reader. */
  about: string;
  children: string;
}

export function FileLink({ file, about, children }: FileLinkProps): ReactElement {
  const name = `${slugOf(about.replace(KEY_MARKS, '')) || 'dokument'}.pdf`;
  return (
    <a className="more" href={FILES_PATH + file} download={name}>
      {children}
      <span className="visually-hidden">: {about}</span>
      <Icon name="download" />
    </a>
  );
}
