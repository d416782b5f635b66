// Properties that the build shortens, alike in the script and in every part. A name belongs here only if
// it is never public, stored, a message key or part of a platform API. The commonest come first,
// and get one letter. Those that Lit's classes have too come last, since Lit uses single letters of its own.
export const INTERNAL_NAMES = `
  session keeper options read commands records plays label storage language settle replayed turn accepts
  canMove offers extras failing setAutoplaying ruleSet locale root given dirty sync listen events assist
  chosen announcer dialog notice place trace tenants shelves flush say focusBoard revision listeners load
  canUndo leave checkpoint dictionary applies onEnter release loadSound openPanel openReplay setOption
  mergeRecords recordsChanged readBoard moveTo frame isHeld dock notify unsettle choose claim loadIfChanged
  tellNeighbours loadRecords setRecords startGame addStyles prune heading marking canMoveDown slotFreed
  wantedReplay send attach noteHint requestUpdate addController hasUpdated hostConnected hostDisconnected
  hostUpdated performUpdate
`
  .trim()
  .split(/\s+/);

const LETTERS = 'etnriaoscludfpmhgvybxSCwTEDOkAjMNPFILRzBVHUWGKqJYXZQ';

const shortName = (index) =>
  index < LETTERS.length ? LETTERS[index] : `$${LETTERS[index - LETTERS.length]}`;

/** Terser's options for that. Its cache is filled in beforehand, so that separate bundles agree. */
export const shortenInternalNames = () => ({
  mangle: { properties: { builtins: true, regex: new RegExp(`^(${INTERNAL_NAMES.join('|')})$`) } },
  nameCache: {
    props: { props: Object.fromEntries(INTERNAL_NAMES.map((name, index) => [`$${name}`, shortName(index)])) },
  },
});
