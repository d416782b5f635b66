// How the search reads the guide, and a question about it.
import MiniSearch from './minisearch.js';
import { stemmer } from './stemmer.js';

/** They are in every question, or in every section. */
const SMALL_WORDS = new Set(
  `a about after all an and any are as at be by can could d do does for from get has have how i if in into is it its
  ll m make me my need not of on or our s should so some t that the their them there this to use using ve want was way
  we what when where which who why will with would you your game 2048`.split(/\s+/),
);

/** Each word of a line finds the others. */
const SAME_MEANING = [
  'colour color',
  'centre center',
  'behaviour behavior',
  'licence license',
  'picture image photo',
  'site website',
  'win won winner',
  'hide remove disable',
  'bigger larger',
  'sound audio mute',
  'phone mobile',
  'script javascript js',
].map((line) => line.split(' ').map(stemmer));

/** A word's stem, which is the same for "wins" and "winning". Null for a word that says nothing. */
export function termOf(word) {
  if (SMALL_WORDS.has(word.toLowerCase())) return null;
  const stem = stemmer(word);
  return SAME_MEANING.find((stems) => stems.includes(stem))?.[0] ?? stem;
}

/** Whatever is no letter or digit divides words, so that code can be found too. */
export const WORD = /[\p{L}\p{N}]+/gu;

export function indexOf(passages) {
  const index = new MiniSearch({
    fields: ['heading', 'page', 'text', 'code'],
    storeFields: ['heading', 'page', 'text', 'code', 'weight'],
    tokenize: (text) => text.replaceAll('×', 'x').match(WORD) ?? [],
    processTerm: termOf,
    searchOptions: {
      boost: { heading: 3, page: 0.7, code: 0.5 },
      boostDocument: (id, term, { weight = 1 }) => weight,
      prefix: (term, place, terms) => place === terms.length - 1 && term.length > 2,
      fuzzy: (term) => (term.length > 3 ? 1 : false),
      weights: { fuzzy: 0.15, prefix: 0.3 },
    },
  });
  index.addAll(passages);
  return index;
}
