import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { PANEL_API } from '#contract/panel-session';
import { useChange } from '../data/query-client';
import { download } from '../data/request';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { ActionError } from '../ui/states';

export function WordpressCard(): ReactNode {
  const save = useChange(() => download(`${PANEL_API}/wordpress-plugin`));

  return (
    <Card title="Wtyczka do WordPressa">
      <p>
        Wtyczka ma już wpisany adres tego serwera i&nbsp;sama dodaje baner cookies do każdej strony.
        Po jej włączeniu wystarczy wstawić <code>[reduta_form]</code> tam, gdzie ma być formularz.
      </p>
      <ActionError error={save.error} />
      <div className="cluster">
        <Button icon={Download} busy={save.isPending} onClick={() => save.mutate()}>
          Pobierz wtyczkę
        </Button>
      </div>
    </Card>
  );
}
