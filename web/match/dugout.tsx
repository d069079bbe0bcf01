import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Side, State } from '../common/api.js';
import { CatalogueContext } from '../common/catalogue.js';
import { RuleLink } from '../common/dialog.js';
import { nameOf, titleCase } from '../common/words.js';
import { Token } from '../pitch/pieces.js';

export function Dugout({ side, state, onInspect }: { side: Side; state: State; onInspect(id: string): void }): VNode {
  const catalogue = useContext(CatalogueContext);
  const team = state[side];
  const benched = team.players.filter(({ at }) => !at);
  const boxes = new Set(['reserve', 'knocked-out', ...benched.map(({ status }) => status)]);
  const card = (id: string, among: readonly { id: string; name: string; rule: string }[] = []): VNode => {
    const known = among.find((each) => each.id === id);
    return known ? <RuleLink rule={known.rule}>{known.name}</RuleLink> : <span class="tag">{titleCase(id)}</span>;
  };
  const assets = [
    `${team.rerolls} re-roll${team.rerolls === 1 ? '' : 's'}`,
    team.apothecary && 'Apothecary',
    team.wizard && 'Wizard',
    !team.specialPlays && team.playsHeld > 0 && `${team.playsHeld} secret play${team.playsHeld === 1 ? '' : 's'}`,
    !team.desperateMeasure && team.measureHeld && 'A secret measure',
    ...team.conditions.map(titleCase),
  ].filter((asset) => asset !== false);

  return (
    <section class={`dugout card ${side}`} aria-label={`${titleCase(side)} dugout`}>
      <h3>{titleCase(side)} dugout</h3>
      <div class="tags">
        {assets.map((asset) => (
          <span key={asset} class="tag">
            {asset}
          </span>
        ))}
        {team.specialPlays?.map((id) => card(id, catalogue?.plays))}
        {team.desperateMeasure && card(team.desperateMeasure, catalogue?.measures)}
      </div>
      <div class="boxes">
        {[...boxes].map((status) => (
          <div key={status} class="box">
            <h4>{titleCase(status)}</h4>
            {benched
              .filter((player) => player.status === status)
              .map((player) => (
                <button
                  key={player.id}
                  type="button"
                  class="bare"
                  aria-label={`${nameOf(player)}, ${status}`}
                  onClick={() => onInspect(player.id)}
                >
                  <Token player={player} />
                </button>
              ))}
          </div>
        ))}
      </div>
    </section>
  );
}
