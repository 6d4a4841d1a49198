import {
  categoriesWhere,
  OPTIONAL_CATEGORIES,
  type ConsentCategories,
  type OptionalCategory,
} from '#contract/consent';
import type { GatedService } from '#contract/site-banner';

/** What a button grants. */
export interface Choice extends Partial<Record<OptionalCategory, boolean>> {
  /** By id. One that is left out follows its category. */
  services?: Record<string, boolean>;
}

/** What a visitor has said about each service that they were asked about. */
export type Answers = Partial<Record<string, boolean>>;

/** False among the answers while only placeholders have asked, and the banner itself has not. */
const BANNER_ANSWERED = 'rest';

interface Grants {
  categories: ConsentCategories;
  services: string[];
  unasked: boolean;
}

/** A service that is moved to another category is a new question. */
const answerKey = ({ category, id }: GatedService): string => `${category}.${id}`;

/** The keys under which the visitor refused a service that has been made necessary since. */
export function earlierRefusals({ category, id }: GatedService, answers: Answers): string[] {
  if (category !== 'necessary') return [];
  return OPTIONAL_CATEGORIES.map((name) => `${name}.${id}`).filter((key) => answers[key] === false);
}

/** The answers that a choice gives. With `earlier` it adds to those, as a placeholder does. */
export function answersAfter(
  choice: Choice,
  declared: GatedService[],
  earlier?: { answers?: Answers; record: object | null },
): Answers {
  const answers: Answers = { ...earlier?.answers };
  if (earlier && !earlier.record) answers[BANNER_ANSWERED] = false;
  const byId = new Map(Object.entries(choice.services ?? {}));
  for (const service of declared) {
    const own = byId.get(service.id);
    if (service.category === 'necessary') {
      // A placeholder may be that of a necessary service which is waiting.
      for (const key of own ? earlierRefusals(service, answers) : []) answers[key] = undefined;
    } else if (own !== undefined || choice[service.category] || !earlier) {
      answers[answerKey(service)] = own ?? !!choice[service.category];
    }
  }
  return answers;
}

/** What holds for these services. A category stays granted only if every service in it is. */
export function grantsOf(
  declared: GatedService[],
  chosen: Partial<ConsentCategories>,
  answers: Answers,
): Grants {
  function answerTo(service: GatedService): boolean | undefined {
    if (service.category !== 'necessary') return answers[answerKey(service)];
    // Whoever has refused it is shown the banner again before it runs.
    return earlierRefusals(service, answers).length > 0 ? undefined : true;
  }
  const off = declared.filter((service) => answerTo(service) !== true);
  return {
    categories: categoriesWhere(
      (name) => !!chosen[name] && !off.some(({ category }) => category === name),
    ),
    services: declared.filter((service) => !off.includes(service)).map(({ id }) => id),
    unasked:
      answers[BANNER_ANSWERED] === false || off.some((service) => answerTo(service) !== false),
  };
}
