import { Handshake, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PARTNER_HEALTH_DAYS } from '#contract/panel-partners';
import { Screen } from '../layout/screen';
import { Button } from '../ui/button';
import { EmptyState, Loaded } from '../ui/states';
import {
  AddOriginDialog,
  ChangeOriginDialog,
  RemoveOriginDialog,
  type PartnerOrigin,
} from './origin-dialogs';
import { PartnerCard } from './partner-card';
import { Refusals } from './refusals';
import { RemovePartnerDialog } from './remove-partner-dialog';
import { RenameDialog } from './rename-dialog';
import { usePartners } from './use-partners';
import './partners.css';

export function PartnersScreen(): ReactNode {
  const query = usePartners();
  const [adding, setAdding] = useState<Partial<PartnerOrigin>>();
  const [changing, setChanging] = useState<PartnerOrigin>();
  const [removingPartner, setRemovingPartner] = useState<string>();
  const [removing, setRemoving] = useState<PartnerOrigin>();
  const [renaming, setRenaming] = useState<string>();

  return (
    <Screen
      title="Partnerzy"
      actions={
        <Button tone="primary" icon={Plus} onClick={() => setAdding({})}>
          Dodaj partnera
        </Button>
      }
    >
      <Loaded query={query}>
        {({ partners, refusals, ownErrorToasts }) => (
          <>
            <p className="muted">
              Widżety przyjmują dane tylko z naszej strony i z adresów na tej liście. Komunikaty
              o&nbsp;błędach liczymy za ostatnie {PARTNER_HEALTH_DAYS}&nbsp;dni (na naszej stronie:{' '}
              {ownErrorToasts}).
            </p>
            {partners.length === 0 && (
              <div className="card">
                <EmptyState icon={Handshake} title="Nie ma jeszcze partnerów">
                  <p>Dodaj adres witryny partnera, a potem przekaż mu gotowy kod widżetu.</p>
                </EmptyState>
              </div>
            )}
            <div className="card-grid">
              {partners.map((partner) => (
                <PartnerCard
                  key={partner.name}
                  partner={partner}
                  refusals={refusals.filter(({ likelyPartner }) => likelyPartner === partner.name)}
                  onAdd={setAdding}
                  onChange={setChanging}
                  onRemove={setRemoving}
                  onRemovePartner={setRemovingPartner}
                  onRename={setRenaming}
                />
              ))}
            </div>
            <Refusals refusals={refusals} onAdd={setAdding} />
          </>
        )}
      </Loaded>
      {adding && <AddOriginDialog initial={adding} onClose={() => setAdding(undefined)} />}
      {changing && <ChangeOriginDialog target={changing} onClose={() => setChanging(undefined)} />}
      {removingPartner && (
        <RemovePartnerDialog name={removingPartner} onClose={() => setRemovingPartner(undefined)} />
      )}
      {removing && <RemoveOriginDialog target={removing} onClose={() => setRemoving(undefined)} />}
      {renaming && <RenameDialog name={renaming} onClose={() => setRenaming(undefined)} />}
    </Screen>
  );
}
