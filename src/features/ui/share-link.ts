// The address that Share gives. Nothing of the visitor's own address goes into it but the page's origin and path.
import { GAME_LINK, PUZZLE_LINK } from '../../controllers/links.js';
import type { Config } from '../../options/config.js';

/** What names a page on the usual content systems. It is taken from the canonical link, which is the same for all visitors. */
const PAGE_PARAMETERS = ['p', 'page_id', 'id'];
/** Such as `example.com/game`, but not `game.html`. */
const WITHOUT_SCHEME = /^([\w-]+\.)+(?!(s?html?|php|aspx?|jsp)\b)[a-z]{2,}([/?#]|$)/i;

function withoutVisitor(address: string): URL {
  const url = Object.assign(new URL(address), { username: '', password: '', search: '', hash: '' });
  url.pathname = url.pathname.replace(/;jsessionid=[^/]*/gi, '');
  return url;
}

const isSamePage = (one: string, other: string): boolean =>
  withoutVisitor(one).href === withoutVisitor(other).href;

function addressOfPage(page: Document): URL {
  const url = withoutVisitor(page.URL);
  const canonical = page.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]');
  if (!canonical?.href.startsWith(`${url.origin}/`) || !isSamePage(canonical.href, page.URL)) return url;
  for (const [name, value] of new URL(canonical.href).searchParams)
    if (PAGE_PARAMETERS.includes(name)) url.searchParams.append(name, value);
  return url;
}

function addressOf(page: Document, shareUrl: string | null): URL | undefined {
  try {
    const url = shareUrl
      ? new URL(shareUrl.replace(WITHOUT_SCHEME, 'https://$&'), withoutVisitor(page.baseURI))
      : addressOfPage(page);
    return ['about:', 'blob:', 'data:'].includes(url.protocol) ? undefined : url;
  } catch {
    // A relative address, in a frame that has none of its own.
  }
}

export interface ShareLink {
  url?: string;
  /** No link can open the game, since the page has no address or uses its fragment itself. */
  needsCode: boolean;
}

/** `target` is a game's code, or `puzzle-` and an id. */
export function shareLink(
  { ownerDocument: page }: Element,
  { shareUrl }: Config,
  target?: string,
): ShareLink {
  const url = addressOf(page, shareUrl);
  const hash = shareUrl ? url?.hash : page.location.hash;
  const needsCode = !url || (!!hash && !GAME_LINK.test(hash) && !PUZZLE_LINK.test(hash));
  // A frame can't read the fragment of the page around it.
  const isOutOfReach = url && page.defaultView !== page.defaultView!.top && !isSamePage(url.href, page.URL);
  if (isOutOfReach) return { url: url.href, needsCode: false };
  if (!needsCode) url.hash = target ? `game-2048-${target}` : '';
  return { url: url?.href, needsCode };
}
