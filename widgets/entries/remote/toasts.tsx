import { useEffect, type ReactElement } from 'react';
import { Toasts as ToastRegion } from '../../toasts/toasts';
import type { ToastsProps } from '../props';
import { installPageApi, toastLayer } from './page-api';
import { REMOTE_ORIGIN } from './remote-origin';
import { useLanguage } from './use-language';

export default function Toasts(props: ToastsProps): ReactElement {
  const { api = REMOTE_ORIGIN, preview } = props;

  useEffect(() => {
    toastLayer.settings = { api, preview };
    installPageApi();
    return () => {
      toastLayer.settings = undefined;
    };
  }, [api, preview]);

  return <ToastRegion {...props} lang={useLanguage(props)} api={api} />;
}
