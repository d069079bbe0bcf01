import type { VNode } from 'preact';
import type { Player, Schemas, Square } from '../common/api.js';
import { show } from '../common/words.js';

/** The stylesheet turns these into a position, whichever way up the pitch is. */
export function place({ x, y }: Square): Record<string, string> {
  return { '--x': String(x), '--y': String(y) };
}

export function onPitch(pitch: Schemas['Pitch'], { x, y }: Square): boolean {
  return x >= 0 && y >= 0 && x < pitch.length && y < pitch.width;
}

function initials(position: string | null): string {
  const words = position?.split('-') ?? [];
  return words.length > 1 ? words.map(([first]) => first).join('') : (position?.slice(0, 3) ?? '');
}

export function Token({ player, lit, spent }: { player: Player; lit?: boolean; spent?: boolean }): VNode {
  return (
    <span
      class={`token ${player.side} ${player.status} ${lit ? 'lit' : ''} ${spent ? 'spent' : ''}`}
      aria-hidden="true"
    >
      <b>{player.number}</b>
      <small>{initials(player.position)}</small>
    </span>
  );
}

export function Ball({ ball, pitch }: { ball: Schemas['Ball']; pitch: Schemas['Pitch'] }): VNode | null {
  const at = ball.at ?? ball.landing;
  if (!at || !onPitch(pitch, at)) return null;
  return (
    <div class={`piece ball ${ball.carrier ? 'carried' : ''} ${ball.at ? '' : 'aloft'}`} style={place(at)}>
      <svg viewBox="-12 -12 24 24" aria-hidden="true">
        <g transform="rotate(-40)">
          <path d="M-11 0C-7-9.5 7-9.5 11 0C7 9.5-7 9.5-11 0Z" fill="#8f4a1d" stroke="#fff3d6" stroke-width="1.5" />
          <path d="M-4.5 0h9M-3-2v4M0-2v4M3-2v4" stroke="#fff3d6" stroke-width="1.2" stroke-linecap="round" />
        </g>
      </svg>
    </div>
  );
}

export function Lines({ pitch }: { pitch: Schemas['Pitch'] }): VNode {
  const across = [1, pitch.homeLine + 1, pitch.awayLine, pitch.length - 1];
  const along = [pitch.wideZone, pitch.width - pitch.wideZone];
  return (
    <>
      {[...new Set(across)].map((x) => (
        <div key={`x${x}`} class="line across" style={place({ x, y: 0 })} />
      ))}
      {along.map((y) => (
        <div key={`y${y}`} class="line along" style={place({ x: 1, y })} />
      ))}
    </>
  );
}

/** A path, drawn as one stroke from each square to the next. */
export function Trail({ squares }: { squares: readonly Square[] }): VNode {
  return (
    <div class="path">
      {squares.map((from, index) => {
        const to = squares[index + 1];
        if (!to) return null;
        const [dx, dy] = [to.x - from.x, to.y - from.y];
        const stroke = { '--span': String(Math.hypot(dx, dy)), '--angle': `${Math.atan2(dy, dx)}rad` };
        return <div key={show(from)} class="piece trail" style={{ ...place(from), ...stroke }} />;
      })}
    </div>
  );
}
