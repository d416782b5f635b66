// The parts that load on first use, for bundlers. The build of the script swaps in script/parts.ts.
import { inTime } from './deadline.js';

const PARTS = {
  panels: () => import('../features/panels/index.js'),
  assistant: () => import('../features/assistant/index.js'),
  weights: () => import('../ai/weights.js'),
  review: () => import('../features/review/index.js'),
  'weights-3x3': () => import('../ai/weights-3x3.js'),
  legend: () => import('../features/legend/index.js'),
  sound: () => import('../features/sound/index.js'),
  celebration: () => import('../features/celebration/index.js'),
  ar: () => import('../i18n/languages/ar.js'),
  de: () => import('../i18n/languages/de.js'),
  es: () => import('../i18n/languages/es.js'),
  fr: () => import('../i18n/languages/fr.js'),
  ja: () => import('../i18n/languages/ja.js'),
  ko: () => import('../i18n/languages/ko.js'),
  pt: () => import('../i18n/languages/pt.js'),
  ru: () => import('../i18n/languages/ru.js'),
  zh: () => import('../i18n/languages/zh.js'),
  'zh-hant': () => import('../i18n/languages/zh-hant.js'),
};

export type PartName = keyof typeof PARTS;
export type Part<Name extends PartName> = Awaited<ReturnType<(typeof PARTS)[Name]>>;

export const loadPart = <Name extends PartName>(name: Name): Promise<Part<Name>> =>
  inTime<unknown>(name, PARTS[name]()) as Promise<Part<Name>>;
