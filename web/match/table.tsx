import type { ComponentChildren, VNode } from 'preact';
import { type Entry, SIDES, type Square, type View } from '../common/api.js';
import { type Catalogue, CatalogueContext } from '../common/catalogue.js';
import { useStateAbout } from '../common/hooks.js';
import { findPlayer, playerAt } from '../common/words.js';
import { type Board, Pitch } from '../pitch/pitch.js';
import { Dugout } from './dugout.js';
import { PlayerCard } from './player-card.js';
import { Scoreboard } from './scoreboard.js';
import { Transcript } from './transcript.js';

interface Props {
  readonly view: View;
  readonly entries: readonly Entry[];
  readonly catalogue: Catalogue;
  readonly board: Board;
  readonly pointed: Square | undefined;
  onPoint(square: Square | undefined): void;
  /** What the reader does next. On a phone it stays in sight. */
  readonly children: ComponentChildren;
  readonly extras: ComponentChildren;
}

/** Everything on the table, for a live match and for a replay alike. */
export function Table({ view, entries, catalogue, board, pointed, onPoint, children, extras }: Props): VNode {
  const { state } = board;
  const [inspected, inspect] = useStateAbout<string>(`${board.selected} ${state.activation?.player}`);
  const player =
    (pointed && playerAt(state, pointed)) ?? findPlayer(state, inspected ?? board.selected ?? state.activation?.player);
  const point = (square: Square | undefined): void => {
    onPoint(square);
    const there = square && playerAt(state, square);
    if (there) inspect(there.id);
  };
  return (
    <CatalogueContext.Provider value={catalogue}>
      <main class="table" data-seq={view.seq}>
        <Scoreboard view={view} />
        <Pitch pitch={catalogue.ruleset.pitch} board={board} pointed={pointed} onPoint={point} />
        <div class="side-column">
          {children}
          <div class="extras">{extras}</div>
          <Transcript entries={entries} state={view.state} upTo={view.seq} />
        </div>
        <div class="touchline">
          {SIDES.map((side) => (
            <Dugout key={side} side={side} state={state} onInspect={inspect} />
          ))}
          <PlayerCard player={player} />
        </div>
      </main>
    </CatalogueContext.Provider>
  );
}
