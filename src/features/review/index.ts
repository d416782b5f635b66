// The chunk that holds the review of a game. The panels' controller opens it.
import { ReviewPanel } from './review-panel.js';

export const attach = (): typeof ReviewPanel => ReviewPanel;
