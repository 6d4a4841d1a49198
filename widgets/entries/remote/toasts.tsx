import { useEffect } from 'react';
import { Toasts } from '../../toasts/toasts';
import { installPageApi } from '../page-api';
import type { ToastsProps } from '../props';
import { asRemote } from './as-remote';

export default asRemote<ToastsProps>(function RemoteToasts(props) {
  useEffect(installPageApi, []);
  return <Toasts {...props} />;
});
