import { html, nothing, type TemplateResult } from 'lit';
import { TILE_LISTS } from '../../engine/tiles.js';
import { byScore, type FinishedGame } from '../../progress/finished-games.js';
import { finishedGamesOf } from '../../session/kept-games.js';
import { button, text } from '../../view/button.js';
import { tileFace } from '../../view/tile-face.js';
import { readGame } from '../transfer/read-game.js';
import type { PanelContext } from '../ui/component.js';
import { panelText } from '../ui/panel.js';

const COMMANDS = ['review', 'share'] as const;

/** Its code is played through only now, since listing a game needs no more than its figures. */
export function openPastGame(
  view: PanelContext,
  name: (typeof COMMANDS)[number],
  game: FinishedGame,
): Promise<void> {
  const { openDialog, store, notice, warn } = view.services;
  const { signal } = store.session;
  const opening = readGame(game.code).then(
    (model) => !signal.aborted && openDialog(name, { ...game, model }),
    (problem) => notice.show((texts) => warn(problem) ?? panelText(texts, 'badCode'), signal),
  );
  return view.actions.waitFor(name, opening);
}

/** The latest and the best, the latest first. */
export function finishedGames(view: PanelContext): unknown {
  const { config, pictures, actions } = view;
  const games = finishedGamesOf(view.services.store.session);
  if (!games.length) return nothing;
  const texts = view.texts.about(TILE_LISTS[config.ruleSet.mergeRule]);
  // With the year, since a best game may stay for long.
  const dates = new Intl.DateTimeFormat(texts.locale, { dateStyle: 'medium', timeZone: 'UTC' });
  const [best] = [...games].sort(byScore);

  function row(game: FinishedGame, index: number): TemplateResult {
    const { date, score, tile, assisted } = game;
    const id = `finished-${index}`;
    const mark = assisted ? texts.get('assisted') : game === best && games.length > 1 && texts.get('best');
    const offered = COMMANDS.filter((name) => config.controls.includes(name));
    const onClick = (name: (typeof COMMANDS)[number]) => () =>
      !actions.busy && openPastGame(view, name, game);
    return html`<li>
      ${tileFace(tile, texts, pictures)}
      <div class="kept-facts" id=${id}>
        <b .textContent=${panelText(texts, 'keptScore', { score })}></b>
        ${text(`${texts.get('topTile')} ${texts.tile(tile)}`, 'hidden')}
        ${text([dates.format(Date.parse(date)), mark].filter(Boolean).join(' \xb7 '), 'note')}
      </div>
      <div class="actions">
        ${offered.map((name) => button({ label: texts.get(name), describedBy: id, onClick: onClick(name) }))}
      </div>
    </li>`;
  }

  return html`<h3
      class="caption section"
      id="finished-games"
      .textContent=${panelText(texts, 'finishedGames')}
    ></h3>
    <ul class="finished" aria-labelledby="finished-games" aria-busy=${!!actions.busy}>
      ${games.map(row)}
    </ul>`;
}
