import { type Static, Type } from '@sinclair/typebox';
import { Bot } from '../../analysis/bots.js';
import { titleCase } from '../../rules/referee/options.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import { rulesetOf } from '../../rules/rulesets/rulesets.js';
import { Profile } from '../../rules/state/lineup.js';
import { RuleId } from '../../rules/state/words.js';
import { advanced } from '../../rules/teams/advances.js';
import { Nullable, noted, Shape, Time, Uuid, Words } from '../../shapes/define.js';
import { Coach, type Coaches } from '../coaches.js';
import type { Campaign } from '../log/campaign.js';
import { advanceName } from '../log/commentary.js';
import { type Deal, dealsFor, priceOf, strike } from '../season/market.js';
import { positionOf, who, worthOf } from '../season/roster.js';
import { liveFixtureOf, type Season, type Team } from '../season/season.js';
import { advancesFor, candidatesOf, defaultFor, staysOn, titleOf } from '../season/star-roll.js';
import { refuseDealing } from '../season/teams.js';
import { TeamAction } from '../shapes/actions.js';
import { RosterPlayer, StepKind } from '../shapes/events.js';
import { FixtureId, TeamId } from '../shapes/settings.js';

const TeamOption = Shape('TeamOption', 'One legal action for a team.', {
  id: Type.String({ description: 'Submit it as `optionId`.' }),
  label: Type.String(),
  action: noted(TeamAction, 'It can be submitted as it stands.'),
  price: Type.Optional(Type.Integer()),
  summary: Type.Optional(Type.String({ description: 'For a skill: what it does.' })),
});
type TeamOption = Static<typeof TeamOption>;

export const TeamDecision = Shape('TeamDecision', 'The step that a team must take before its next match.', {
  kind: StepKind,
  prompt: Type.String(),
  rule: RuleId,
  fixtureId: FixtureId,
  deadline: noted(Nullable(Time('')), 'When the default is played. Null where there is no limit.'),
  options: Type.Array(TeamOption),
  default: TeamAction,
});
type TeamDecision = Static<typeof TeamDecision>;

export const TeamStatus = Words('TeamStatus', 'Whether a team is still paired.', ['active', 'dropped']);

export const TeamView = Shape('CampaignTeam', 'A team of a campaign.', {
  id: TeamId,
  campaignId: Uuid("The campaign's id."),
  externalId: Nullable(Type.String()),
  seq: Type.Integer({ description: "The campaign's last entry that changed it. Send it back as `expectedSeq`." }),
  status: TeamStatus,
  coach: Nullable(Coach),
  bot: Nullable(Bot),
  name: Type.String(),
  race: Type.String(),
  treasury: Type.Integer(),
  cost: Type.Integer({ description: 'The price of players, staff and Fan Factor.' }),
  rating: Type.Integer(),
  fanFactor: Type.Integer(),
  apothecary: Type.Boolean(),
  assistantCoaches: Type.Integer(),
  cheerleaders: Type.Integer(),
  rerolls: Type.Integer(),
  wizardBooked: Type.Boolean(),
  players: Type.Array(
    Shape('CampaignPlayer', 'A player, with his advances worked into his profile.', {
      ...RosterPlayer.properties,
      ...Profile.properties,
      title: Type.String({ description: 'From Rookie to Mega Star (CAM-8).' }),
      cost: Type.Integer(),
    }),
  ),
  playing: noted(Nullable(FixtureId), 'The fixture whose match holds the roster still (CAM-3).'),
  decision: noted(Nullable(TeamDecision), 'Null if it owes nothing, or cannot act until its match ends.'),
  offers: Type.Array(TeamOption, { description: 'All that it could hire, book or fire now.' }),
});
export type TeamView = Static<typeof TeamView>;

function option(action: TeamAction, label: string, more: Partial<TeamOption> = {}): TeamOption {
  return { id: Object.values(action).join(':'), label, action, ...more };
}

export function decisionOf(ruleset: Ruleset, season: Season, team: Team): TeamDecision | null {
  const [step] = team.owes;
  if (!step || liveFixtureOf(season, team)) return null;
  const { kind, fixtureId, deadline, values } = step;
  const common = { kind, fixtureId, deadline, default: defaultFor(ruleset, team, step) };
  const candidates = candidatesOf(team, step);
  if (kind === 'star-roll') {
    const options = candidates.map((player) => {
      const needed = staysOn(player.rolls + 1);
      const draft = needed > 6 ? 'the Draft will take him' : `he stays on ${needed}+`;
      return option(
        { type: 'star-roll', number: player.number },
        `Roll for ${who(player)}, ${titleOf(player)}: ${draft}`,
      );
    });
    return { ...common, rule: 'CAM-6', prompt: 'Pick a player who took part, for a Star Player Roll.', options };
  }
  const options = candidates
    .flatMap((player) => advancesFor(ruleset, team, player, values))
    .map((advance) => {
      const skill = ruleset.skills.get(advance);
      return option(
        { type: 'advance', advance },
        skill?.name ?? advanceName(advance),
        skill && { summary: skill.summary },
      );
    });
  const prompt = `The roll for ${candidates.map(who)} is ${values.join(' and ')}. Choose his advance.`;
  return { ...common, rule: 'CAM-7', prompt, options };
}

function labelOf(deal: Deal): string {
  if (deal.type === 'hire') return `Hire a rookie ${titleCase(deal.position)}`;
  if (deal.type === 'fire') return `Fire number ${deal.number}`;
  if ('staff' in deal) return `${deal.type === 'hire-staff' ? 'Hire' : 'Fire'} one ${deal.staff.replace('-', ' ')}`;
  return deal.type === 'book-wizard' ? 'Book a wizard for the next match' : 'Cancel the wizard';
}

export function offersOf(ruleset: Ruleset, season: Season, team: Team): TeamOption[] {
  return dealsFor(ruleset, team)
    .filter((deal) => !refuseDealing(season, team, deal) && Array.isArray(strike(ruleset, team, deal, 0)))
    .map((deal) => option(deal, labelOf(deal), { price: priceOf(ruleset, team, deal) }));
}

export function viewOfTeam({ id: campaignId, season }: Campaign, team: Team, coaches: Coaches): TeamView {
  const ruleset = rulesetOf(season.settings.ruleset);
  const { id, externalId, seq, bot, name, race, treasury, fanFactor, apothecary, assistantCoaches, cheerleaders } =
    team;
  const players = team.players.map((player) => {
    const position = positionOf(ruleset, team, player);
    return { ...player, ...advanced(ruleset, position, player.advances), title: titleOf(player), cost: position.cost };
  });
  return {
    ...{
      id,
      campaignId,
      externalId,
      seq,
      status: team.dropped ? 'dropped' : 'active',
      coach: coaches.get(id) ?? null,
      bot,
    },
    ...{ name, race, treasury, ...worthOf(ruleset, team), fanFactor, apothecary, assistantCoaches, cheerleaders },
    rerolls: team.rerolls,
    wizardBooked: team.wizardBooked,
    players,
    playing: liveFixtureOf(season, team)?.id ?? null,
    decision: decisionOf(ruleset, season, team),
    offers: offersOf(ruleset, season, team),
  };
}
