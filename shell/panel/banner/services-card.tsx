import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BannerConfig, OwnService } from '#contract/site-banner';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { Loaded } from '../ui/states';
import { Tick, type CardProps } from './config-field';
import { CATEGORY_OPTIONS, OwnServiceFields } from './own-service';
import { useCatalogue } from './use-banner';

const NEW_SERVICE: OwnService = {
  id: '',
  name: '',
  provider: '',
  category: 'functional',
  purpose: { pl: '' },
};

export function ServicesCard(props: CardProps & { published?: BannerConfig }): ReactNode {
  const { config, errors, published, onChange } = props;
  const { services = [] } = config;
  const catalogue = useCatalogue();
  const toggle = (id: string, on: boolean) =>
    onChange({ services: on ? [...services, id] : services.filter((service) => service !== id) });
  const listErrors = Object.entries(errors).filter(([path]) => /^services(\[\d+\])?$/.test(path));

  return (
    <Card
      title="Usługi"
      hint="Nowa usługa pozostaje wyłączona, dopóki baner nie zapyta o nią odwiedzającego."
    >
      <Loaded query={catalogue}>
        {({ services: entries }) =>
          CATEGORY_OPTIONS.map(([category, label]) => (
            <fieldset key={category} className="catalogue">
              <legend>{label}</legend>
              {entries
                .filter((entry) => entry.category === category)
                .map(({ id, name }) => (
                  <Tick key={id} checked={services.includes(id)} onChange={(on) => toggle(id, on)}>
                    <span>
                      {name} {services.includes(id) && <code className="muted">{id}</code>}
                    </span>
                  </Tick>
                ))}
            </fieldset>
          ))
        }
      </Loaded>
      {listErrors.map(([path, message]) => (
        <p key={path} className="field-error small">
          {message}
        </p>
      ))}
      {services.map(
        (service, index) =>
          typeof service !== 'string' && (
            <OwnServiceFields
              key={index}
              {...{ service, errors }}
              path={`services[${index}]`}
              isPublished={
                !!published?.services?.some(
                  (old) => typeof old !== 'string' && old.id === service.id,
                )
              }
              onChange={(changed) => onChange({ services: services.with(index, changed) })}
              onRemove={() => onChange({ services: services.toSpliced(index, 1) })}
            />
          ),
      )}
      <div>
        <Button icon={Plus} onClick={() => onChange({ services: [...services, NEW_SERVICE] })}>
          Dodaj własną usługę
        </Button>
      </div>
    </Card>
  );
}
