import {
  categoriesWhere,
  OPTIONAL_CATEGORIES,
  type ConsentCategories,
} from '../../../api/contract/consent';
import type { GatedService } from '../../../api/contract/site-banner';

/** What a visitor has said about each service that they were asked about. */
export type Answers = Partial<Record<string, boolean>>;

/** False among the answers while only placeholders have asked, and the banner itself has not. */
export const REST = 'rest';

export interface Grants {
  categories: ConsentCategories;
  services: string[];
  unasked: boolean;
}

/** A service that is moved to another category is a new question. */
export const answerKey = ({ category, id }: GatedService): string => `${category}.${id}`;

/** The keys under which the visitor refused a service that has been made necessary since. */
export function earlierRefusals({ category, id }: GatedService, answers: Answers): string[] {
  if (category !== 'necessary') return [];
  return OPTIONAL_CATEGORIES.map((name) => `${name}.${id}`).filter((key) => answers[key] === false);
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
    unasked: answers[REST] === false || off.some((service) => answerTo(service) !== false),
  };
}
