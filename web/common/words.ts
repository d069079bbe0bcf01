import type { Player, Square, State } from './api.js';

export function titleCase(id: string): string {
  return id.replace(/(^|-)(\w)/g, (_, dash: string, letter: string) => (dash ? ' ' : '') + letter.toUpperCase());
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

export function figure(value: number): string {
  return value.toLocaleString('en-GB').replace('-', '−');
}

/** Only what is certain is 100, and only what is impossible is 0. */
export function percent(chance: number): string {
  return `${chance <= 0 || chance >= 1 ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}

/** As the service's own sentences write a square. It also serves as a key. */
export function show({ x, y }: Square): string {
  return `(${x},${y})`;
}

export function nameOf({ number, name, position }: Player): string {
  return `#${number} ${name ?? titleCase(position ?? 'player')}`;
}

export function playersOf({ home, away }: State): Player[] {
  return [...home.players, ...away.players];
}

export function findPlayer(state: State, id: string | null | undefined): Player | undefined {
  return playersOf(state).find((player) => player.id === id);
}

export function playerAt(state: State, square: Square): Player | undefined {
  return playersOf(state).find(({ at }) => at?.x === square.x && at.y === square.y);
}
