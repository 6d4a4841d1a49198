import { useEffect, type ReactElement } from 'react';
import { Toasts as ToastRegion } from '../../toasts/toasts';
import { installPageApi } from '../page-api';
import type { ToastsProps } from '../props';
import { asRemote } from './as-remote';
import { REMOTE_ORIGIN } from './remote-origin';
import { useLanguage } from './use-language';

function Toasts(props: ToastsProps): ReactElement {
  useEffect(installPageApi, []);
  return <ToastRegion {...props} lang={useLanguage(props)} api={props.api ?? REMOTE_ORIGIN} />;
}

export default asRemote(Toasts);
