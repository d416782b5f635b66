/** Why a hint is what it is, or why there is none. It loads with the AI. */
export const ENGLISH_HINTS = {
  hintRisk: 'It is safer than {other}.',
  hintCorner: 'It keeps {large} in a corner.',
  hintJoins: 'It joins {first} and {second}.',
  hintLinesUp: 'It lines up {first} and {second}.',
  hintKeepsPair: 'It keeps {first} and {second} side by side.',
  hintOrder: 'It keeps your large tiles in order.',
  hintShutIn: '{other} would shut a tile in.',
  hintRoom: 'It leaves more room than {other}.',
  noWayToMerge: 'No way to a merge was found.',
};
