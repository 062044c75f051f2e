import type { CountedStage } from '../../player/timeline.js';
import type { Language } from '../language.js';

/** A stage's name and sentence in the element's language. Its own are English. */
export function captionIn(
  language: Language,
  { id = '', name, description, values }: CountedStage,
): Pick<CountedStage, 'name' | 'description'> {
  return {
    name: language.find(id, values) ?? name,
    description: language.find(`${id}.description`, values) ?? description,
  };
}
