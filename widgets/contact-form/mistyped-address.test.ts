import { expect, it } from 'vitest';
import { suggestAddress } from './mistyped-address';

it.each([
  ['ola@gmail.con', 'ola@gmail.com'],
  ['ola@gmial.com', 'ola@gmail.com'],
  ['Ola.Żak@GMAIL.CO ', 'Ola.Żak@gmail.com'],
  ['ola@gamil.com', 'ola@gmail.com'],
  ['ola@gmai.com', 'ola@gmail.com'],
  ['ola@gmail.pl', 'ola@gmail.com'],
  ['ola@wp.pll', 'ola@wp.pl'],
  ['ola@o2.ppl', 'ola@o2.pl'],
  ['ola@onte.pl', 'ola@onet.pl'],
  ['ola@intera.pl', 'ola@interia.pl'],
  ['ola@hotmial.com', 'ola@hotmail.com'],
  ['ola@outlok.com', 'ola@outlook.com'],
  ['ola@firma.con', 'ola@firma.com'],
  ['ola@firma.com.pll', 'ola@firma.com.pl'],
  ['ola@um.warszawa.pll', 'ola@um.warszawa.pl'],
])('takes %s for %s', (typed, meant) => {
  expect(suggestAddress(typed)).toBe(meant);
});

it.each(
  `gmail.com wp.pl o2.pl op.pl vp.pl onet.pl onet.eu interia.pl tlen.pl mail.com gmx.com me.com
  pzu.pl pge.pl pkp.pl bp.pl orlen.pl enea.pl inea.pl nask.pl mon.gov.pl pw.edu.pl um.warszawa.pl
  firma.nl firma.lt firma.co firma.io firma.pro firma.plus firma.co.uk żółw.pl outlook.de yahoo.fr
  hotmail.co.uk gmail gmail.c`.split(/\s+/),
)('says nothing of ola@%s', (domain) => {
  expect(suggestAddress(`ola@${domain}`)).toBeUndefined();
});
