import type { ReactNode } from 'react';
import { BRAND_DATA_ID, type SiteBrand } from '#contract/brand';
import { DEFAULT_COMPANY_NAME } from '#contract/company';
import { Logo } from '../../shared/logo';
import './panel-logo.css';

const PANEL_NAME = 'Panel zespołu';

/** The server writes it into the page. */
const brand = JSON.parse(document.getElementById(BRAND_DATA_ID)?.dataset.brand ?? '') as SiteBrand;
const isOwners = brand.name !== DEFAULT_COMPANY_NAME || brand.logo !== undefined;

export const PANEL_TITLE = isOwners ? `${PANEL_NAME} · ${brand.name}` : PANEL_NAME;

export function PanelLogo(): ReactNode {
  if (!isOwners) return <Logo brand={{ ...brand, name: PANEL_NAME }} />;
  return (
    <div className="panel-logo">
      <Logo brand={brand} />
      <small>{PANEL_NAME}</small>
    </div>
  );
}
