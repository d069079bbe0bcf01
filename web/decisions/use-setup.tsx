import type { Player, Schemas, Square } from '../common/api.js';
import { useStateAbout } from '../common/hooks.js';
import { nameOf, playerAt, show } from '../common/words.js';
import { Token } from '../pitch/pieces.js';
import type { Answering, Asked } from './answering.js';

type Placements = readonly Schemas['Placement'][];

/** Puts a player on a square. Whoever stood there takes his old place, which may be the dugout. */
function moved(placements: Placements, player: string, to: Square): Placements {
  const from = placements.find((each) => each.player === player)?.at;
  const ousted = placements.find(({ at }) => show(at) === show(to))?.player;
  const others = placements.filter((each) => each.player !== player && each.player !== ousted);
  return [...others, { player, at: to }, ...(ousted && from ? [{ player: ousted, at: from }] : [])];
}

/** A set-up starts as one of the service's formations, and may be changed by hand. The service says if it is legal. */
export function useSetup({ view, decision, topic, send }: Asked): Answering | undefined {
  const [draft, setDraft] = useStateAbout<Placements>(topic);
  const [held, hold] = useStateAbout<string>(topic);
  const formations = (decision?.options ?? []).flatMap(({ id, label, action }) =>
    action.type === 'setup' ? [{ id, label, placements: action.placements }] : [],
  );
  const placements = draft ?? formations[0]?.placements;
  if (!decision || !placements) return undefined;

  const { side } = decision;
  const players = view.state[side].players.map((player): Player => {
    const at = placements.find((each) => each.player === player.id)?.at ?? null;
    return { ...player, at, status: at ? 'standing' : player.at ? 'reserve' : player.status };
  });
  const state = { ...view.state, [side]: { ...view.state[side], players } };
  const bench = players.filter(({ status }) => status === 'reserve');
  const arrange = (next: Placements): void => {
    setDraft(next);
    hold(undefined);
  };

  function pick(square: Square): void {
    const there = playerAt(state, square);
    if (!placements || (there && there.side !== side)) return;
    if (held && held !== there?.id) arrange(moved(placements, held, square));
    else hold(held ? undefined : there?.id);
  }

  const marks = new Map(placements.map(({ at }) => [show(at), { kind: 'player', label: 'can be moved' } as const]));
  const controls = (
    <>
      <div class="options">
        {formations.map((formation) => {
          const [name, note] = formation.label.split(': ');
          return (
            <button
              key={formation.id}
              type="button"
              title={note}
              aria-pressed={JSON.stringify(formation.placements) === JSON.stringify(placements)}
              onClick={() => arrange(formation.placements)}
            >
              {name}
            </button>
          );
        })}
      </div>
      <p class="hint">To change it by hand, pick a player and then a square.</p>
      <div class="options">
        {bench.map((player) => (
          <button
            key={player.id}
            type="button"
            class="bare"
            aria-label={`Bring on ${nameOf(player)}`}
            aria-pressed={held === player.id}
            onClick={() => hold(player.id)}
          >
            <Token player={player} lit={held === player.id} />
          </button>
        ))}
        {placements.some(({ player }) => player === held) && (
          <button type="button" onClick={() => arrange(placements.filter(({ player }) => player !== held))}>
            Take him off
          </button>
        )}
        <button type="button" class="primary" onClick={() => send({ type: 'setup', placements: [...placements] })}>
          Confirm set-up
        </button>
      </div>
    </>
  );
  return { board: { state, marks, selected: held, pick }, controls };
}
