const en = {
  required: 'is required',
  text: 'must be text',
  list: 'must be a list',
  object: 'must be an object',
  flag: 'must be true or false',
  unknownField: 'is not a known field',
  repeatedField: 'is given twice',
  notJson: (reason: string): string => `is not JSON: ${reason}`,
  tooDeep: 'is nested too deeply',
  inLine: (message: string, line: number): string => `${message} (line ${line})`,
  tooLarge: (kilobytes: number): string => `is over the limit of ${kilobytes} kB`,
  tooLong: (max: number): string => `has more than ${max} characters`,
  tooMany: (max: number): string => `has more than ${max} entries`,
  oneOf: (values: readonly string[]): string => `must be one of: ${values.join(', ')}`,
  revision: 'must be a whole number, 1 or more',
  url: 'must be a full address, such as https://www.example.com/cookies',
  colour: 'must be a hex colour, such as #0b6b5d',
  unreadable: (ground: string): string => `cannot be read on ${ground}`,
  id: 'must have 2 to 40 of a-z, 0-9 and -',
  host: 'must be a host, such as chat.example.com, with a path if needed',
  cookie: 'must be a cookie name; * may follow at least its first two characters',
  days: 'must be a number of days from 0 to 36500',
  country: 'must be a country code, such as US, or "other"',
  insideEea: 'is in the EEA; list only the countries outside it',
  unknownMark: (mark: string, known: string[]): string =>
    `${mark} is not filled in here${known.length > 0 ? `; use ${known.join(', ')}` : ''}`,
  tracker: (name: string): string =>
    `cannot be necessary: its id, name, hosts or cookies are those of ${name}, a tracker that needs consent`,
  service: 'must be the id of a catalogue entry, or an object that describes a service',
  notInCatalogue: (id: string): string => `"${id}" is not in the catalogue`,
  reservedId: (id: string): string => `"${id}" is the name of a category`,
  repeated: (id: string): string => `"${id}" is listed twice`,
  domain: 'must be a domain, such as example.com',
  publicSuffix: (domain: string): string => `${domain} is a public suffix, which strangers share`,
  notUnder: (origin: string, domain: string): string =>
    `the partner's origin ${origin} is not under ${domain}`,
};

export type ConfigMessages = typeof en;

const pl: ConfigMessages = {
  required: 'To pole jest wymagane.',
  text: 'Oczekiwano tekstu.',
  list: 'Oczekiwano listy.',
  object: 'Oczekiwano obiektu.',
  flag: 'Oczekiwano wartości true lub false.',
  unknownField: 'Nieznane pole.',
  repeatedField: 'To pole występuje dwa razy.',
  notJson: () => 'To nie jest poprawny JSON.',
  tooDeep: 'Zbyt wiele poziomów zagnieżdżenia.',
  inLine: (message, line) => `Wiersz ${line}: ${message}`,
  tooLarge: (kilobytes) =>
    `Ustawienia banera mogą zajmować najwyżej ${kilobytes} kB. Skróć teksty albo usuń część usług.`,
  tooLong: (max) => `Najwyżej ${max} znaków.`,
  tooMany: (max) => `Najwyżej ${max} pozycji.`,
  oneOf: (values) => `Dozwolone wartości: ${values.join(', ')}.`,
  revision: 'Wpisz liczbę całkowitą, co najmniej 1.',
  url: 'Wpisz pełny adres, na przykład https://www.sklep.example/cookies.',
  colour: 'Wpisz kolor szesnastkowo, na przykład #0b6b5d.',
  unreadable: (ground) => `Ten kolor będzie nieczytelny na tle ${ground}.`,
  id: 'Użyj od 2 do 40 znaków: małych liter a–z, cyfr i myślników.',
  host: 'Wpisz nazwę hosta, na przykład czat.example, w razie potrzeby ze ścieżką.',
  cookie: 'Wpisz nazwę cookie. Gwiazdkę muszą poprzedzać co najmniej dwa znaki.',
  days: 'Wpisz liczbę dni od 0 do 36500.',
  country: 'Wpisz dwuliterowy kod kraju, na przykład US.',
  insideEea: 'Wpisz tylko kraje spoza Europejskiego Obszaru Gospodarczego.',
  unknownMark: (mark, known) =>
    `W tym tekście nie wstawimy niczego w miejsce ${mark}.${known.length > 0 ? ` Możesz użyć: ${known.join(', ')}.` : ''}`,
  tracker: (name) =>
    `${name} śledzi odwiedzających, więc wymaga zgody. Usługa o\u00a0takiej nazwie, identyfikatorze, hoście lub pliku cookie nie może być niezbędna.`,
  service: 'Oczekiwano identyfikatora z katalogu albo opisu usługi.',
  notInCatalogue: (id) => `W katalogu nie ma usługi „${id}”.`,
  reservedId: (id) => `„${id}” to nazwa kategorii. Wybierz inny identyfikator.`,
  repeated: (id) => `Identyfikator „${id}” występuje dwa razy.`,
  domain: 'Wpisz samą domenę, na przykład sklep.example.',
  publicSuffix: (domain) =>
    `${domain} to końcówka wspólna dla wielu właścicieli. Wpisz własną domenę.`,
  notUnder: (origin, domain) => `Adres partnera ${origin} nie należy do domeny ${domain}.`,
};

/** The command line speaks English, and the panel Polish. */
export const CONFIG_MESSAGES = { pl, en };
