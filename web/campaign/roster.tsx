import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Schemas } from '../common/api.js';
import { titleCase } from '../common/words.js';
import { CHARACTERISTICS } from '../match/player-card.js';

/** `summoned` is whether the reader asked for it, and so should be taken to it. */
export function Roster({ team, summoned }: { team: Schemas['CampaignTeam']; summoned: boolean }): VNode {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (summoned) card.current?.scrollIntoView({ block: 'nearest' });
  }, [team.id, summoned]);
  const facts = [
    titleCase(team.race),
    `Rating ${team.rating}`,
    `Treasury ${team.treasury}`,
    `Fan Factor ${team.fanFactor}`,
    team.rerolls > 0 && `Re-rolls ${team.rerolls}`,
    team.assistantCoaches > 0 && `Assistant coaches ${team.assistantCoaches}`,
    team.cheerleaders > 0 && `Cheerleaders ${team.cheerleaders}`,
    team.apothecary && 'Apothecary',
    team.wizardBooked && 'Wizard booked',
  ].filter((fact) => fact !== false);
  return (
    <section ref={card} class="roster card" aria-label="Roster">
      <h2>{team.name}</h2>
      <div class="tags">
        {facts.map((fact) => (
          <span key={fact} class="tag">
            {fact}
          </span>
        ))}
      </div>
      <table>
        <thead>
          <tr>
            <th>#</th>
            <th class="text">Player</th>
            {CHARACTERISTICS.map((what) => (
              <th key={what}>{what}</th>
            ))}
            <th class="text">Skills</th>
          </tr>
        </thead>
        <tbody>
          {team.players.map((player) => (
            <tr key={player.id}>
              <td>{player.number}</td>
              <td class="text">
                {player.name ?? titleCase(player.position)}{' '}
                <span class="dim">
                  {[player.name && titleCase(player.position), player.title].filter(Boolean).join(' · ')}
                </span>{' '}
                {player.missing && <span class="tag failed">Misses a match</span>}
              </td>
              {CHARACTERISTICS.map((what) => (
                <td key={what}>{player[what]}</td>
              ))}
              <td class="text dim">{player.skills.map(titleCase).join(', ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
