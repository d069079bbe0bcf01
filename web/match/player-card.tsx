import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Player } from '../common/api.js';
import { CatalogueContext } from '../common/catalogue.js';
import { RuleLink } from '../common/dialog.js';
import { nameOf, titleCase } from '../common/words.js';

export const CHARACTERISTICS = ['ma', 'st', 'ag', 'av'] as const;

export function PlayerCard({ player }: { player: Player | undefined }): VNode {
  const skills = useContext(CatalogueContext)?.skills;
  if (!player) return <p class="player-card card empty">Point at a player to see his profile.</p>;
  const notes = [player.name && player.position, player.status, ...player.conditions];
  return (
    <section class={`player-card card ${player.side}`} aria-label="Player">
      <h3>
        {nameOf(player)} <small>{notes.flatMap((note) => (note ? titleCase(note) : [])).join(' · ')}</small>
      </h3>
      <dl>
        {CHARACTERISTICS.map((what) => (
          <div key={what} class={player[what] === player.base[what] ? '' : 'changed'}>
            <dt>{what.toUpperCase()}</dt>
            <dd>{player[what]}</dd>
          </div>
        ))}
      </dl>
      <div class="tags">
        {player.skills.map((id) => {
          const skill = skills?.find((each) => each.id === id);
          return skill ? (
            <RuleLink key={id} rule={skill.rule}>
              {skill.name}
            </RuleLink>
          ) : (
            titleCase(id)
          );
        })}
      </div>
    </section>
  );
}
