import { CircleCheck } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { isStatus } from '../../shared/request';
import { markUnsaved } from '../data/unsaved';
import { Screen } from '../layout/screen';
import { PartnerTrail } from '../partners/partner-trail';
import { Loaded, Notice } from '../ui/states';
import { BannerEditor } from './banner-editor';
import { bannerPath, useBanner } from './use-banner';
import '../snippets/snippets.css';
import './banner.css';

export function BannerScreen(): ReactNode {
  const [query] = useSearchParams();
  const partner = query.get('partner') ?? '';
  const banner = useBanner(partner);
  // A removed partner's draft has nowhere to be saved.
  useEffect(() => {
    if (isStatus(banner.error, 404)) markUnsaved(bannerPath(partner));
  }, [banner.error, partner]);
  // From a scan's result.
  const added = useHistoryState<{ added?: string[] } | null>()?.added;
  return (
    <Screen title="Baner cookies">
      <PartnerTrail of={banner.data} />
      {added && banner.data?.draft && (
        <Notice tone="success" icon={CircleCheck} role="status">
          Dodano do szkicu: {added.join(', ')}. Sprawdź je poniżej, na liście usług, a&nbsp;potem
          opublikuj baner.
        </Notice>
      )}
      <Loaded query={banner}>{(data) => <BannerEditor key={data.partner} banner={data} />}</Loaded>
    </Screen>
  );
}
