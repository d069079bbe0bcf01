import { History } from './history.js';
import { cheapestMatching, type Option } from './matching.js';
import type { Pair } from './types.js';

/** Every round, by the circle method. In an odd field each round ends with a bye. The second leg reverses the first. */
export function roundRobin(teams: readonly string[], legs: 1 | 2): Pair[][] {
  if (teams.length < 2) return [];
  const circle = teams.length % 2 === 0 ? teams.slice(0, -1) : teams;
  const pivot = teams[circle.length] ?? null;
  const at = (place: number) => circle[(place + circle.length) % circle.length] as string;

  const first = circle.map((team, round) => {
    // Home alternates from table to table, so it also alternates for a team as the circle turns.
    const games = Array.from({ length: (circle.length - 1) / 2 }, (_, table) => {
      const pair = { home: at(round + table + 1), away: at(round - table - 1) };
      return table % 2 === 0 ? reverse(pair) : pair;
    });
    const last = { home: team, away: pivot };
    return [...games, round % 2 === 0 ? last : reverse(last)];
  });
  return legs === 1 ? first : [...first, ...first.map((round) => round.map(reverse))];
}

/** The next round: by the schedule while it holds, else as many owed meetings as fit. Null when none is owed. */
export function nextRoundRobin(active: readonly string[], met: readonly Pair[], legs: 1 | 2): Pair[] | null {
  const history = new History(met);
  const games = nextInSchedule(active, history, legs) ?? owedGames(active, history, legs);
  if (games.length === 0) return null;
  const playing = new Set(games.flatMap(({ home, away }) => [home, away]));
  return [...games, ...active.filter((team) => !playing.has(team)).map((home) => ({ home, away: null }))];
}

/** Whether there is a next round, without the work of pairing it. */
export function owesGames(active: readonly string[], met: readonly Pair[], legs: 1 | 2): boolean {
  const history = new History(met);
  return active.some((one, place) => active.slice(place + 1).some((other) => history.meetings(one, other) < legs));
}

/** The games of the first round not played, provided that the rounds before it are all that has been played. */
function nextInSchedule(teams: readonly string[], history: History, legs: 1 | 2): Pair[] | undefined {
  const rounds = roundRobin(teams, 1).map((round) => round.filter(isGame));
  const played = rounds.map((games) => games.map(({ home, away }) => history.meetings(home, away)));
  const legsDone = played.at(-1)?.[0] ?? legs;
  const next = played.findIndex(([times]) => times === legsDone);
  const inOrder = played.every((round, index) => round.every((times) => times === legsDone + (index < next ? 1 : 0)));
  if (!inOrder || legsDone >= legs) return undefined;
  return rounds[next]?.map((game) => history.returnLeg(game.home, game.away) ?? game);
}

/** Teams with the most still to play go first, which keeps the stage short. Then first legs go before return legs. */
function owedGames(teams: readonly string[], history: History, legs: 1 | 2): Pair[] {
  const owed = (one: string, other: string) => (one === other ? 0 : Math.max(0, legs - history.meetings(one, other)));
  const field = teams.map((id, place) => ({ id, place, left: teams.reduce((sum, other) => sum + owed(id, other), 0) }));
  const most = legs * teams.length;
  const options = field.flatMap((one) =>
    field
      .slice(one.place + 1)
      .filter((other) => owed(one.id, other.id) > 0)
      .map(
        (other): Option => ({
          couple: [one.place, other.place],
          cost: (2 * most - one.left - other.left) * teams.length + history.meetings(one.id, other.id),
        }),
      ),
  );
  return cheapestMatching(() => options).map((couple) => {
    const [one, other] = couple.map((place) => teams[place]) as [string, string];
    return history.returnLeg(one, other) ?? history.byHomeGames(one, other);
  });
}

function isGame(pair: Pair): pair is Pair & { away: string } {
  return pair.away !== null;
}

function reverse(pair: Pair): Pair {
  return isGame(pair) ? { home: pair.away, away: pair.home } : pair;
}
