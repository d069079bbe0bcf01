/** Questions about the rules, which store nothing. */

import { Type } from '@sinclair/typebox';
import { settleOptions } from '../../matches/custom-plays.js';
import { ToldEvent } from '../../matches/entry.js';
import { illegalAction } from '../../matches/submit.js';
import { showEvents } from '../../matches/views.js';
import { malformed, Problem } from '../../requests/problem.js';
import { adjudicate, type Mistrial, MOST_DICE, QueuedDice } from '../../rules/adjudicate.js';
import { Position, stateFrom } from '../../rules/position.js';
import { Decision, decisionOf } from '../../rules/referee/options.js';
import { RulesetId, rulesetOf } from '../../rules/rulesets/rulesets.js';
import { Action } from '../../rules/state/actions.js';
import { ChosenOptions } from '../../rules/state/options.js';
import { State } from '../../rules/state/state.js';
import { checkSheet, SheetCheck } from '../../rules/teams/check.js';
import { TeamSheet } from '../../rules/teams/team-sheet.js';
import { Nullable, Shape } from '../../shapes/define.js';
import { type Operation, operation } from '../operation.js';
import { confirmCredential } from './credential.js';

const Case = Shape('Case', 'A position, with the actions and dice to play on it.', {
  ruleset: Type.Optional(RulesetId),
  options: Type.Optional(ChosenOptions),
  position: Position,
  actions: Type.Optional(Type.Array(Action, { maxItems: 500 })),
  dice: Type.Optional(Type.Array(QueuedDice, { maxItems: 200, description: `${MOST_DICE} dice in all, at most.` })),
  defaults: Type.Optional(
    Type.Boolean({ description: 'Whether decisions that the actions do not answer take their defaults.' }),
  ),
});

const Adjudication = Shape('Adjudication', 'What the rules make of a case.', {
  events: Type.Array(ToldEvent),
  state: State,
  decision: Nullable(Decision),
  unusedDice: Type.Array(QueuedDice),
});

function problemOf(mistrial: Mistrial): Problem {
  const { index } = mistrial;
  if (mistrial.code === 'illegal-action')
    return illegalAction(mistrial.refusal, mistrial.question, mistrial.question?.side ?? 'spectator', { index });
  const { for: purpose, count, sides } = mistrial.call;
  const detail =
    mistrial.code === 'dice-exhausted'
      ? `The rules roll ${count}D${sides} for ${purpose}, and too few are left. Add { "for": "${purpose}", "values": […] } to \`dice\`.`
      : `The ${purpose} die has ${sides} faces, so it cannot show ${mistrial.value}.`;
  return new Problem(mistrial.code, detail, { index, for: purpose });
}

export const RULINGS: readonly Operation[] = [
  operation({
    name: 'checkTeamSheet',
    route: 'POST /v1/team-sheets/check',
    summary: 'Price and rate a team sheet, and list everything that is wrong with it',
    access: 'credential',
    body: Shape('SheetToCheck', 'A team sheet and its ruleset.', {
      ruleset: Type.Optional(RulesetId),
      sheet: TeamSheet,
    }),
    example: {
      sheet: {
        name: 'Tannery Lads',
        race: 'human',
        players: [1, 2, 3].map((number) => ({ number, position: 'lineman' })),
      },
    },
    response: SheetCheck,
    graphql: { spread: true },
    async run({ service, caller, body }) {
      await confirmCredential({ service, caller });
      return checkSheet(rulesetOf(body.ruleset), body.sheet);
    },
  }),
  operation({
    name: 'adjudicate',
    route: 'POST /v1/adjudicate',
    summary: 'Play actions and dice on a position, and get the ruling',
    description: 'Dice queue by `for`, so their order matters only within one purpose. Nothing is stored.',
    access: 'credential',
    body: Case,
    example: {
      position: {
        home: { players: [{ number: 1, at: { x: 8, y: 5 } }] },
        away: { players: [{ number: 1, at: { x: 9, y: 5 } }] },
      },
      actions: [
        { type: 'activate', player: 'home-1', as: 'move' },
        { type: 'move', to: { x: 7, y: 5 } },
      ],
      dice: [{ for: 'dodge', values: [3] }],
      defaults: true,
    },
    response: Adjudication,
    problems: ['illegal-options', 'illegal-position', 'illegal-action', 'dice-exhausted', 'impossible-die'],
    async run({ service, caller, body }) {
      if ((body.dice ?? []).flatMap(({ values }) => values).length > MOST_DICE)
        throw malformed({ pointer: '/dice', detail: `must NOT have more than ${MOST_DICE} dice in all` });
      await confirmCredential({ service, caller });
      const ruleset = rulesetOf(body.ruleset);
      const start = stateFrom(ruleset, await settleOptions(service.db, caller, ruleset, body.options), body.position);
      if ('detail' in start) throw new Problem('illegal-position', start.detail, { rule: start.rule });
      const ruling = adjudicate(ruleset, start, body);
      if ('code' in ruling) throw problemOf(ruling);
      const { events, state, question, unusedDice } = ruling;
      return { events: showEvents(events), state, decision: question && decisionOf(question), unusedDice };
    },
  }),
];
