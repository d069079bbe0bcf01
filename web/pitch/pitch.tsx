import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Schemas, SIDES, type Square, type State } from '../common/api.js';
import { findPlayer, nameOf, playerAt, playersOf, show } from '../common/words.js';
import { Ball, Lines, place, Token, Trail } from './pieces.js';

/** What a square offers in the open decision. */
export interface Mark {
  readonly kind: 'reach' | 'target' | 'player';
  readonly label: string;
  readonly chance?: number | undefined;
  readonly badge?: string | undefined;
}

export interface Board {
  readonly state: State;
  readonly marks?: ReadonlyMap<string, Mark>;
  readonly selected?: string | undefined;
  readonly trail?: readonly Square[] | undefined;
  /** Whether picking this square answers the decision. */
  commits?(square: Square): boolean;
  pick?(square: Square): void;
}

interface Props {
  readonly pitch: Schemas['Pitch'];
  readonly board: Board;
  readonly pointed: Square | undefined;
  onPoint(square: Square | undefined): void;
}

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function grade(chance: number | undefined): string {
  if (chance === undefined) return '';
  if (chance >= 1) return 'sure';
  return chance >= 0.8 ? 'good' : chance >= 0.5 ? 'fair' : 'poor';
}

function describe(state: State, square: Square, mark: Mark | undefined): string {
  const player = playerAt(state, square);
  return [
    show(square),
    player && `${player.side} ${nameOf(player)}, ${player.status}`,
    state.ball.at && show(state.ball.at) === show(square) && 'the ball',
    mark?.label,
    mark?.badge,
  ]
    .filter(Boolean)
    .join(', ');
}

/** One tab stop. The arrow keys move over the squares, and each square is a button. */
export function Pitch({ pitch, board, pointed, onPoint }: Props): VNode {
  const { state, marks } = board;
  const field = useRef<HTMLFieldSetElement>(null);
  const [cursor, setCursor] = useState<Square>({ x: pitch.homeLine, y: Math.floor(pitch.width / 2) });
  const firstTouch = useRef(false);
  const squares = Array.from({ length: pitch.length * pitch.width }, (_, index) => ({
    x: Math.floor(index / pitch.width),
    y: index % pitch.width,
  }));

  const buttonAt = ({ x, y }: Square) => field.current?.querySelector<HTMLElement>(`[data-square="${x},${y}"]`);
  const isUpright = (): boolean => field.current !== null && field.current.offsetHeight > field.current.offsetWidth;

  // The keyboard enters the pitch where the decision is, which a phone's decision panel must not cover.
  const firstLit = squares.find((square) => marks?.has(show(square)));
  const anchor = firstLit && (findPlayer(state, board.selected)?.at ?? firstLit);
  useLayoutEffect(() => {
    if (!anchor || field.current?.contains(document.activeElement)) return;
    setCursor(anchor);
    if (isUpright()) buttonAt(anchor)?.scrollIntoView({ block: 'nearest' });
  }, [anchor?.x, anchor?.y]);

  function steer(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [dx, dy] = isUpright() ? [-arrow[1], arrow[0]] : arrow;
    buttonAt({ x: cursor.x + dx, y: cursor.y + dy })?.focus();
  }

  function press(square: Square): void {
    // A finger cannot hover, so its first tap shows the odds and its second one acts.
    const previews = firstTouch.current && board.commits?.(square);
    firstTouch.current = false;
    onPoint(square);
    if (!previews) board.pick?.(square);
  }

  return (
    <div class="stadium" style={{ '--length': pitch.length, '--width': pitch.width }}>
      <fieldset
        ref={field}
        class={`pitch ${state.weather}`}
        aria-label="Pitch. The arrow keys move, and Enter picks a square."
        onKeyDown={steer}
        onPointerLeave={({ pointerType }) => pointerType !== 'touch' && onPoint(undefined)}
      >
        {SIDES.map((side) => (
          <div key={side} class={`end-zone ${side}`} aria-hidden="true">
            <span>{state[side].name}</span>
          </div>
        ))}
        <Lines pitch={pitch} />
        {squares.map((square) => {
          const key = show(square);
          const mark = marks?.get(key);
          const isPointed = pointed !== undefined && show(pointed) === key;
          return (
            <button
              key={key}
              type="button"
              class={`square ${mark?.kind ?? ''} ${grade(mark?.chance)} ${isPointed ? 'pointed' : ''} ${playerAt(state, square) ? 'occupied' : ''}`}
              style={place(square)}
              data-square={`${square.x},${square.y}`}
              tabIndex={key === show(cursor) ? 0 : -1}
              aria-label={describe(state, square, mark)}
              onPointerEnter={({ pointerType }) => pointerType !== 'touch' && onPoint(square)}
              onPointerDown={({ pointerType }) => {
                firstTouch.current = pointerType === 'touch' && !isPointed;
              }}
              onFocus={() => {
                setCursor(square);
                onPoint(square);
              }}
              onClick={() => press(square)}
            >
              {mark?.badge && <span>{mark.badge}</span>}
            </button>
          );
        })}
        <Trail squares={board.trail ?? []} />
        {playersOf(state).map(
          (player) =>
            player.at && (
              <div key={player.id} class="piece" style={place(player.at)} data-player={player.id}>
                <Token
                  player={player}
                  lit={player.id === (board.selected ?? state.activation?.player)}
                  spent={player.acted && player.side === state.active && player.id !== state.activation?.player}
                />
              </div>
            ),
        )}
        <Ball ball={state.ball} pitch={pitch} />
      </fieldset>
    </div>
  );
}
