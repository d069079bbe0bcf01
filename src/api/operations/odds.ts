import { Type } from '@sinclair/typebox';
import { PLAN_WORK, PLANNABLE, planOdds } from '../../analysis/odds/plan.js';
import { PlanOdds } from '../../analysis/odds/shapes.js';
import { settleOptions } from '../../matches/custom-plays.js';
import { MatchOdds, matchOdds, withinLimit } from '../../matches/odds.js';
import { At } from '../../matches/read.js';
import { illegalAction } from '../../matches/submit.js';
import { malformed, Problem } from '../../requests/problem.js';
import { Position, stateFrom } from '../../rules/position.js';
import { RulesetId, rulesetOf } from '../../rules/rulesets/rulesets.js';
import { Action } from '../../rules/state/actions.js';
import { ChosenOptions } from '../../rules/state/options.js';
import { ActivationKind, PlayerId } from '../../rules/state/words.js';
import { noted, Shape } from '../../shapes/define.js';
import { type Operation, operation } from '../operation.js';
import { confirmCredential } from './credential.js';
import { MATCH_PARAMS } from './matches.js';

const Plan = Shape('Plan', 'A position, and what the active side means to do in it.', {
  ruleset: Type.Optional(RulesetId),
  options: Type.Optional(ChosenOptions),
  position: Position,
  actions: Type.Array(Action, { maxItems: 100, description: `Each is one of ${PLANNABLE.join(', ')}.` }),
});

const SHORTEN = 'Shorten the plan. A ball that is knocked loose may bounce without end, so end the plan there.';

export const ODDS: readonly Operation[] = [
  operation({
    name: 'odds',
    route: 'POST /v1/odds',
    summary: 'Get the exact chance that a plan works',
    description:
      'It counts skills and the re-rolls at hand. A block works if it fells the target alone. Nothing is stored.',
    access: 'credential',
    body: Plan,
    example: {
      position: { home: { rerolls: 1, players: [{ number: 1, at: { x: 2, y: 5 } }] }, away: {} },
      actions: [
        { type: 'activate', player: 'home-1', as: 'move' },
        { type: 'move', to: { x: 10, y: 5 } },
      ],
    },
    response: PlanOdds,
    problems: ['illegal-options', 'illegal-position', 'illegal-action', 'limit-reached'],
    async run({ service, caller, body }) {
      const detail = `must be one of ${PLANNABLE.join(', ')}. The odds take every other decision themselves`;
      const faults = body.actions.flatMap(({ type }, index) =>
        PLANNABLE.includes(type) ? [] : { pointer: `/actions/${index}/type`, detail },
      );
      if (faults.length > 0) throw malformed(...faults);
      await confirmCredential({ service, caller });
      const ruleset = rulesetOf(body.ruleset);
      const start = stateFrom(ruleset, await settleOptions(service.db, caller, ruleset, body.options), body.position);
      if ('detail' in start) throw new Problem('illegal-position', start.detail, { rule: start.rule });
      const odds = withinLimit(PLAN_WORK, SHORTEN, () => planOdds(ruleset, start, body.actions));
      if ('success' in odds) return odds;
      const { refusal, question, index } = odds;
      throw illegalAction(refusal, question, question?.side ?? 'spectator', { index });
    },
  }),
  operation({
    name: 'matchOdds',
    route: 'GET /v1/matches/{id}/odds',
    summary: 'Get the safest path to each square, and the odds of each block and pass on offer',
    description:
      'At a `turn` decision it lists every Block action, or with `player` all that he could do. It counts skills and re-rolls, and no Special Play or Desperate Measure that is still to be declared.',
    access: 'watcher',
    params: MATCH_PARAMS,
    query: {
      player: Type.Optional(noted(PlayerId, 'At a `turn` decision: take this player as activated.')),
      as: Type.Optional(noted(ActivationKind, 'The action that `player` would declare. A Move if left out.')),
      at: At,
    },
    response: MatchOdds,
    problems: ['illegal-action', 'limit-reached'],
    graphql: { idAs: 'matchId' },
    run: ({ service, caller, params, query }) => matchOdds(service, caller, params.id, query),
  }),
];
