import { describe } from 'vitest';
import { kitCases } from './kit-cases';
import { accessibilityCases } from './accessibility-cases';
import { bannerCases } from './banner-cases';
import { consentCases } from './consent-cases';
import { formCases } from './form-cases';
import { toastCases } from './toast-cases';

/** What must hold alike on React, by federation, and on Preact, by the script tag. */
export function widgetCases(stage) {
  describe('contact form', () => formCases(stage));
  describe('the partner’s kit', () => kitCases(stage));
  describe('cookie banner', () => bannerCases(stage));
  describe('consent', () => consentCases(stage));
  describe('toast', () => toastCases(stage));
  describe('accessibility', () => accessibilityCases(stage));
}
