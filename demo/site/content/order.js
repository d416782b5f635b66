/** The sidebar, by the names of the files in docs/. A page that is not named here joins the group marked `takesRest`. */
export const GUIDE_ORDER = [
  { title: 'Get started', names: ['index', 'embedding', 'cms', 'themes', 'events'] },
  { title: 'Fit it to your site', names: ['wordpress', 'iframe', 'frameworks', 'layout', 'troubleshooting'] },
  { title: 'Make it yours', names: ['pictures', 'options', 'boards', 'endings', 'messages', 'difficulty'] },
  {
    title: 'Bring readers back',
    names: ['puzzles', 'challenges', 'progress', 'leaderboard', 'offline'],
    takesRest: true,
  },
  { title: 'Reference', names: ['api', 'behaviour', 'ai', 'review'] },
  {
    title: 'For maintainers',
    names: ['architecture', 'formats', 'performance', 'releasing'],
    isForMaintainers: true,
  },
];
