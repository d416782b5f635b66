// The chunk that holds the review of a game. It builds on that of the panels, whose controller opens it.
import { defineAll } from '../../platform/define.js';
import { LessonView } from './lesson-view.js';
import { ReviewPanel } from './review-panel.js';

export const attach = (): void =>
  defineAll({ 'game-2048-lesson': LessonView, 'game-2048-review-panel': ReviewPanel });
