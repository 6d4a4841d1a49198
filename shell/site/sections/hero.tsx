import type { ReactElement, ReactNode } from 'react';
import { Text } from '../text/text';
import { Actions } from './actions';
import type { HeroCopy } from './copy';

interface HeroProps {
  copy: HeroCopy;
  /** Follows the buttons. Above them, it would push them under a small phone's cookie banner. */
  notice?: ReactNode;
  /** The page's drawing. */
  children?: ReactNode;
}

export function Hero({ copy, notice, children }: HeroProps): ReactElement {
  return (
    <div className={children ? 'hero illustrated wrap' : 'hero wrap'}>
      <div className="hero-text">
        <p className="label">{copy.label}</p>
        <h1>{copy.title}</h1>
        <p className="lead">
          <Text>{copy.lead}</Text>
        </p>
        {copy.actions && <Actions links={copy.actions} />}
        {notice}
      </div>
      {children}
    </div>
  );
}
