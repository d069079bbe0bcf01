import { type Static, Type } from '@sinclair/typebox';
import { MAX_PAGE, PageOf, pageOfList, pageQuery } from '../../requests/page.js';
import { Problem } from '../../requests/problem.js';
import { Pitch } from '../../rules/pitch/pitch.js';
import { type Card, TIMINGS } from '../../rules/plays/card.js';
import { PlayDefinition } from '../../rules/plays/vocabulary.js';
import { RuleText, rulebookOf } from '../../rules/rulebook/rulebook.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import { findRuleset, RULESETS } from '../../rules/rulesets/rulesets.js';
import { CATEGORIES, SKILL_KINDS } from '../../rules/skills/skill.js';
import { MatchOptions } from '../../rules/state/options.js';
import { RuleId } from '../../rules/state/words.js';
import { priced, RACES, Race } from '../../rules/teams/races.js';
import { TeamRules } from '../../rules/teams/team-rules.js';
import { TeamSheet } from '../../rules/teams/team-sheet.js';
import { Nullable, noted, Shape, Words } from '../../shapes/define.js';
import { type Operation, operation } from '../operation.js';

const RulesetInfo = Shape('Ruleset', 'One way of playing.', {
  id: Type.String(),
  name: Type.String(),
  summary: Type.String(),
  pitch: Pitch,
  playersFielded: Type.Integer({ description: 'The players that a side sets up.' }),
  options: noted(MatchOptions, 'Every option, with its default.'),
  teams: TeamRules,
});

const RaceInfo = Shape('Race', "A race's roster, in the ruleset's money, and its ready-made team.", {
  ...Race.properties,
  preset: TeamSheet,
});

const described = { id: Type.String(), name: Type.String(), summary: Type.String(), rule: RuleId };

const SkillInfo = Shape('Skill', 'A skill, trait or racial characteristic.', {
  ...described,
  category: Words('SkillCategory', 'Where a skill is learned from.', CATEGORIES),
  kind: Words('SkillKind', 'How it is learned. It makes no difference in a match.', SKILL_KINDS),
  asked: Type.Boolean({ description: 'Whether its coach is ever asked about using it.' }),
});

const MeasureInfo = Shape('DesperateMeasure', 'A Desperate Measure.', {
  ...described,
  when: Words('Timing', 'When a play or measure is declared.', TIMINGS),
});

const PlayInfo = Shape('SpecialPlay', 'A Special Play.', {
  ...MeasureInfo.properties,
  race: Nullable(Type.String({ description: 'The race for which it works on 4+. All others need a 6.' })),
  definition: noted(Nullable(PlayDefinition), 'The play in the vocabulary of custom plays, where that can say it.'),
});

function cardInfo({ id, name, summary, rule, when }: Card): Static<typeof MeasureInfo> {
  return { id, name, summary, rule, when };
}

const params = { id: Type.String({ maxLength: 100, description: 'The id of a ruleset, such as sevens.' }) };

function ruleset(id: string): Ruleset {
  const found = findRuleset(id);
  if (found) return found;
  throw new Problem(
    'not-found',
    `There is no such ruleset. Choose from ${RULESETS.map((each) => each.id).join(', ')}.`,
  );
}

function infoOf({ id, name, summary, pitch, playersFielded, defaults, teams }: Ruleset): Static<typeof RulesetInfo> {
  return { id, name, summary, pitch, playersFielded, options: defaults, teams };
}

/** A list under a ruleset. */
function chapter<T extends Parameters<typeof PageOf>[0]>(
  name: string,
  path: string,
  summary: string,
  item: T,
  list: (of: Ruleset) => Static<T>[],
): Operation {
  return operation({
    name,
    route: `GET /v1/rulesets/{id}/${path}`,
    summary,
    access: 'open',
    params,
    query: pageQuery(MAX_PAGE),
    response: PageOf(item as Parameters<typeof PageOf>[0]),
    graphql: { idAs: 'ruleset' },
    run: (call) => pageOfList(list(ruleset(call.params.id)), call.query),
  });
}

export const CATALOGUE: readonly Operation[] = [
  operation({
    name: 'rulesets',
    route: 'GET /v1/rulesets',
    summary: 'List the rulesets',
    access: 'open',
    query: pageQuery(MAX_PAGE),
    response: PageOf(RulesetInfo),
    run: ({ query }) => pageOfList(RULESETS.map(infoOf), query),
  }),
  operation({
    name: 'ruleset',
    route: 'GET /v1/rulesets/{id}',
    summary: "Get a ruleset's pitch, prices and options",
    access: 'open',
    params,
    response: RulesetInfo,
    run: (call) => infoOf(ruleset(call.params.id)),
  }),
  chapter('races', 'races', 'List the races that can be played, with their presets', RaceInfo, ({ teams, presets }) =>
    RACES.flatMap((race) => {
      const preset = presets[race.id];
      return preset ? [{ ...priced(race, teams), preset }] : [];
    }),
  ),
  chapter('skills', 'skills', 'List the skills that can be played', SkillInfo, ({ skills }) =>
    skills.all.map(({ id, name, summary, rule, category, kind, asked }) => ({
      id,
      name,
      summary,
      rule,
      category,
      kind,
      asked: asked !== undefined,
    })),
  ),
  chapter('specialPlays', 'special-plays', 'List the Special Plays', PlayInfo, ({ plays }) =>
    plays.map((play) => ({ ...cardInfo(play), race: play.race ?? null, definition: play.definition ?? null })),
  ),
  chapter('desperateMeasures', 'desperate-measures', 'List the Desperate Measures', MeasureInfo, ({ measures }) =>
    measures.map(cardInfo),
  ),
  chapter('rules', 'rules', 'List every rule', RuleText, rulebookOf),
  operation({
    name: 'rule',
    route: 'GET /v1/rulesets/{id}/rules/{ruleId}',
    summary: 'Explain a rule that a roll, modifier or refusal cites',
    access: 'open',
    params: { ...params, ruleId: { ...RuleId, maxLength: 100 } },
    response: RuleText,
    graphql: { idAs: 'ruleset' },
    run({ params: { id, ruleId } }) {
      const found = rulebookOf(ruleset(id)).find((rule) => rule.id === ruleId.toUpperCase());
      if (!found) throw new Problem('not-found', `This ruleset has no such rule. /v1/rulesets/${id}/rules lists them.`);
      return found;
    },
  }),
];
