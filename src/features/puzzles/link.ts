export const LINK_MARK = '#game-2048-puzzle=';

/** The id in an address, without any full stop or bracket that a chat has glued to it. */
export const linkedId = ({ hash }: Location): string | undefined =>
  hash.startsWith(LINK_MARK) ? /^[\d-]*/.exec(hash.slice(LINK_MARK.length))![0] : undefined;

/** A page that uses its fragment itself gets its plain address. */
export function linkTo(id: string, location: Location): string | undefined {
  const { href, hash, protocol } = location;
  if (protocol === 'about:') return;
  return hash && linkedId(location) === undefined ? href : href.split('#')[0] + LINK_MARK + id;
}

/** Otherwise a reload would bring the linked puzzle back over the one that the player chose. */
export function forgetLink({ location, history }: Window): void {
  if (linkedId(location) !== undefined) history.replaceState(history.state, '', location.href.split('#')[0]);
}
