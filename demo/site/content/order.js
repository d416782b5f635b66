/** The sidebar, by the names of the files in docs/. A page that is not named here joins the group marked `takesRest`. */
export const GUIDE_ORDER = [
  { title: 'Get started', names: ['index', 'embedding', 'frameworks', 'wordpress', 'iframe'] },
  { title: 'Make it yours', names: ['themes', 'boards', 'pictures', 'endings', 'layout', 'messages'] },
  {
    title: 'Do more',
    names: ['puzzles', 'challenges', 'progress', 'leaderboard', 'review'],
    takesRest: true,
  },
  { title: 'Reference', names: ['api', 'behaviour', 'formats'] },
  { title: 'Behind the game', names: ['ai', 'difficulty', 'performance', 'architecture', 'releasing'] },
];
