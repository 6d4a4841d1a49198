// The sectors as the annexes of the Polish act name them. Both annexes also list public bodies.

export const ANNEX_1_SECTORS = [
  'Energia',
  'Transport',
  'Bankowość i infrastruktura rynków finansowych',
  'Ochrona zdrowia',
  'Zaopatrzenie w wodę pitną i jej dystrybucja',
  'Zbiorowe odprowadzanie ścieków',
  'Infrastruktura cyfrowa',
  'Zarządzanie usługami ICT',
  'Przestrzeń kosmiczna',
];

export const ANNEX_2_SECTORS = [
  'Usługi pocztowe',
  'Inwestycje energetyki jądrowej',
  'Gospodarowanie odpadami',
  'Produkcja, wytwarzanie i dystrybucja chemikaliów',
  'Produkcja, przetwarzanie i dystrybucja żywności',
  'Produkcja wyrobów medycznych, elektroniki, urządzeń elektrycznych, maszyn i środków transportu',
  'Dostawcy usług cyfrowych',
  'Badania naukowe',
];

export const OTHER_SECTOR = 'Inny sektor';
export const UNKNOWN_SECTOR = 'Nie wiem';
