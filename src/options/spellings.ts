/**
 * The ways in which an attribute may be written; of those that are there, the first counts. Minifiers take
 * `controls` for a boolean and empty it, and React on a server drops the hyphens.
 */
export function spellingsOf(attribute: string): string[] {
  if (attribute === 'controls') return ['data-controls', attribute];
  return attribute.includes('-') ? [attribute, attribute.replaceAll('-', '')] : [attribute];
}
