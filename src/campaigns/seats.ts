/** From a fixture to its match, and from a coach's token to their seat in it. */
import { type Static, Type } from '@sinclair/typebox';
import { Seat } from '../access/caller.js';
import { seatToken } from '../access/seat-tokens.js';
import { withTokens } from '../matches/create.js';
import { DiceChoice } from '../matches/dice.js';
import { View } from '../matches/views.js';
import { Problem } from '../requests/problem.js';
import { rulesetOf } from '../rules/rulesets/rulesets.js';
import { Nullable, noted, Shape, Uuid, Words } from '../shapes/define.js';
import { campaignOf, openPart, type Visit, write } from './context.js';
import { coachOf } from './manage-teams.js';
import { eventIn, partiesTo, withMatches } from './schedule.js';
import { type Fixture, fixtureOf, isAwaited, isLive, sideOf, teamOf } from './season/season.js';
import { MatchTerms } from './shapes/actions.js';
import { TeamId } from './shapes/settings.js';
import { FixtureView, viewOfFixture } from './views/schedule.js';
import { decisionOf, TeamDecision } from './views/team.js';

export const NewFixtureMatch = Shape('NewFixtureMatch', "How a fixture's match is played. All of it may be left out.", {
  ...MatchTerms.properties,
  dice: Type.Optional(noted(DiceChoice, "As the campaign's if left out. Only an organiser may choose.")),
});

export const FixtureMatch = Shape('FixtureMatch', 'A new match as a spectator sees it.', {
  ...View.properties,
  tokens: Shape('FixtureTokens', "An organiser gets every seat's token. A coach does not get the opponent's.", {
    home: Type.Optional(Type.String()),
    away: Type.Optional(Type.String()),
    spectator: Type.String(),
  }),
});

export const Place = Shape('FixtureSeat', "The caller's place at a fixture's match.", {
  matchId: Uuid("The match's id."),
  seat: Seat,
  token: Type.String({ description: "The seat's token, for the match's routes." }),
});
type Place = Static<typeof Place>;

export const Agenda = Shape('Agenda', 'All that awaits a coach.', {
  teamId: TeamId,
  decision: Nullable(TeamDecision),
  fixtures: Type.Array(
    Shape('AgendaItem', 'A fixture that the team has still to play.', {
      awaits: Words('Awaited', 'Whose move it is. Either coach may start a scheduled fixture.', ['you', 'opponent']),
      fixture: FixtureView,
      place: noted(Nullable(Place), 'Null until its match opens.'),
    }),
  ),
});

const teamIn = ({ caller }: Visit): string | null => (caller.kind === 'team' ? caller.teamId : null);

export async function openFixtureMatch(
  visit: Visit,
  fixtureId: string,
  { dice: matchDice, ...terms }: Static<typeof NewFixtureMatch>,
): Promise<Static<typeof FixtureMatch>> {
  const { book, signer } = visit.service;
  const teamId = teamIn(visit);
  const written = await write(
    visit,
    await campaignOf(visit, fixtureId),
    partiesTo(fixtureId),
    () => {
      if (teamId && (matchDice || terms.clock))
        throw new Problem('missing-scope', 'Only an organiser may set `dice` or `clock`.');
      return { type: 'open-match', fixtureId, terms };
    },
    { matchDice },
  );
  const match = withTokens(signer, await book.asOf(eventIn(written, 'match-opened').matchId, 1));
  const side = sideOf(fixtureOf(written.campaign.season, fixtureId), teamId);
  return side ? { ...match, tokens: { [side]: match.tokens[side], spectator: match.tokens.spectator } } : match;
}

/** Only a team's own token leads to a coach's seat. Everybody else watches. */
async function placeAt(visit: Visit, fixture: Fixture): Promise<Place | null> {
  const { book, signer } = visit.service;
  const { matchId } = fixture;
  if (!matchId) return null;
  const seat = sideOf(fixture, teamIn(visit)) ?? 'spectator';
  return { matchId, seat, token: seatToken(signer, matchId, seat, (await book.latest(matchId)).generations[seat]) };
}

export async function readPlace(visit: Visit, id: string): Promise<Place> {
  const place = await placeAt(visit, fixtureOf((await openPart(visit, id)).season, id));
  if (place) return place;
  throw new Problem('not-found', 'The fixture has no match. Post to its `/match` to start one.');
}

export async function readAgenda(visit: Visit, teamId: string): Promise<Static<typeof Agenda>> {
  const campaign = await openPart(visit, teamId, coachOf(teamId));
  const { season } = campaign;
  const decision = decisionOf(rulesetOf(season.settings.ruleset), season, teamOf(season, teamId));
  const open = [...season.fixtures.values()].filter((fixture) => sideOf(fixture, teamId) && isAwaited(season, fixture));
  const views = await withMatches(
    visit,
    open.map((fixture) => viewOfFixture(campaign, fixture)),
  );
  const fixtures = views.map(async (view) => {
    const fixture = fixtureOf(season, view.id);
    const isOwnMove = isLive(fixture) ? view.match?.awaiting === sideOf(fixture, teamId) : view.challenger !== teamId;
    return {
      awaits: isOwnMove ? ('you' as const) : ('opponent' as const),
      fixture: view,
      place: isLive(fixture) ? await placeAt(visit, fixture) : null,
    };
  });
  return { teamId, decision, fixtures: await Promise.all(fixtures) };
}
