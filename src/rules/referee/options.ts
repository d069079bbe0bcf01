/** How a question looks to a client: each offer with an id and a label. */

import { type Static, Type } from '@sinclair/typebox';
import { noted, Shape } from '../../shapes/define.js';
import { Square, show } from '../pitch/square.js';
import type { Aim } from '../plays/card.js';
import { Action } from '../state/actions.js';
import { Modifier, RollSource } from '../state/events.js';
import { type BlockFace, DecisionKind, PlayerId, Price, RuleId, Side, Topic } from '../state/words.js';
import type { Offer, Question } from './game.js';

export const Option = Shape('Option', 'One legal answer.', {
  id: Type.String({ description: 'Unique within the decision. Submit it as `optionId`.' }),
  label: Type.String(),
  action: noted(Action, 'It can be submitted as it stands.'),
  squares: Type.Optional(Type.Array(Square, { description: "Any of these may replace the action's `to`." })),
  summary: Type.Optional(Type.String({ description: 'For a play or a measure: what it does.' })),
  price: Type.Optional(Price),
  needed: Type.Optional(Type.Integer({ description: 'For a play: the D6 that it needs in order to work.' })),
});
export type Option = Static<typeof Option>;

export const WantedDice = Shape('WantedDice', 'The dice that a coach is to roll at the table.', {
  for: Type.String({ description: 'What the roll is for, as in the `rolled` event.' }),
  count: Type.Integer(),
  sides: Type.Integer({ description: 'The number of faces on each die.' }),
  modifiers: Type.Array(Modifier, {
    description: 'Those that are known before the roll. Enter the dice without them.',
  }),
  needed: Type.Optional(Type.Integer({ description: 'The lowest total that succeeds, where that is known by now.' })),
  source: Type.Optional(RollSource),
});
export type WantedDice = Static<typeof WantedDice>;

export const Decision = Shape('Decision', 'What the match is waiting for.', {
  side: Side,
  kind: DecisionKind,
  prompt: Type.String(),
  rule: RuleId,
  about: Type.Optional(noted(PlayerId, 'The player whom it concerns.')),
  dice: Type.Optional(noted(WantedDice, 'For a `roll` decision.')),
  exhaustive: Type.Optional(Type.Boolean({ description: 'False where the options are only samples.' })),
  accepts: Type.Optional(Type.String({ description: 'Where the options are samples: what else is accepted.' })),
  topics: Type.Optional(
    Type.Array(Topic, { description: 'Set a `standing-answer` for these, and you are not asked again.' }),
  ),
  options: Type.Optional(Type.Array(Option, { description: 'Only the deciding side sees them.' })),
  default: Type.Optional(noted(Action, 'What is played for an absent coach. Only the deciding side sees it.')),
});
export type Decision = Static<typeof Decision>;

export const FACE_NAMES: Record<BlockFace, string> = {
  'attacker-down': 'Attacker Down',
  'both-down': 'Both Down',
  push: 'Push back',
  stumble: 'Defender Stumbles',
  'defender-down': 'Defender Down',
};

export function titleCase(id: string): string {
  return id.replace(/(^|-)(\w)/g, (_, dash: string, letter: string) => (dash ? ' ' : '') + letter.toUpperCase());
}

/** An action's values in a fixed order, whatever order its fields came in: `activate:move:home-3`. */
export function actionId(action: Action): string {
  if (action.type === 'choose-die') return action.face;
  if (action.type === 'pick-play') return `pick-play:${action.plays.join()}`;
  const fields: Record<string, unknown> = action;
  const values = Object.keys(fields)
    .filter((key) => key !== 'type' && fields[key] !== undefined)
    .sort()
    .map((key) =>
      typeof fields[key] === 'object'
        ? Object.entries(fields[key] ?? {})
            .sort()
            .map(([, n]) => n)
        : fields[key],
    );
  return [action.type, ...values].join(':');
}

export function optionId({ action, squares, name }: Offer): string {
  return name?.id ?? actionId(squares ? ({ ...action, to: undefined } as Action) : action);
}

function cardLabel(action: Action, { name, price, needed }: NonNullable<Offer['card']>): string {
  const { player, target, characteristic, skill }: Aim =
    action.type === 'special-play' || action.type === 'desperate-measure' ? action : {};
  const aim = [
    player && `with ${player}`,
    target && `on ${target}`,
    characteristic && `for ${characteristic.toUpperCase()}`,
    skill && `for ${titleCase(skill)}`,
  ];
  const terms = [
    price && (price === 'free' ? price : `costs a ${price.replace('-reroll', ' re-roll')}`),
    needed && `works on ${needed}+`,
  ].filter(Boolean);
  return [name, ...aim, terms.length > 0 && `(${terms.join(', ')})`].filter(Boolean).join(' ');
}

function label({ action, squares, name, card }: Offer): string {
  if (card) return cardLabel(action, card);
  if (name) return name.label;
  const place = 'to' in action && action.to && !squares ? ` to ${show(action.to)}` : '';
  switch (action.type) {
    case 'pick-play':
      return `Pick ${action.plays.map(titleCase).join(', ')}`;
    case 'choose-toss':
      return titleCase(action.choice);
    case 'activate':
      return `${titleCase(action.as)} with ${action.player}`;
    case 'quick-snap':
      return `Step with ${action.player}`;
    case 'touchback':
      return action.player ? `Give the ball to ${action.player}` : 'Put the ball down';
    case 'block':
      return `Block ${action.target}${action.secondTarget ? ` and ${action.secondTarget}` : ''}`;
    case 'foul':
    case 'bite':
      return `${titleCase(action.type)} ${action.target}`;
    case 'gaze':
      return `Gaze at ${action.target}`;
    case 'throw-team-mate':
      return `Throw ${action.player}`;
    case 'raise-dead':
      return `Raise ${action.target}`;
    case 'cast':
      return `Cast ${titleCase(action.spell)}${action.target ? ` on ${action.target}` : ''}`;
    case 'decline':
      return action.until ? `Decline, and do not ask again in this ${action.until}` : 'Decline';
    case 'hand-off':
      return `Hand off to ${action.target}`;
    case 'choose-die':
      return FACE_NAMES[action.face];
    case 'follow-up':
      return action.follow ? 'Follow up' : 'Stay';
    case 'reroll':
      return action.source === 'team' ? 'Use a team re-roll' : `Re-roll with ${titleCase(action.source)}`;
    case 'use-skill':
      return `Use ${action.player}'s ${titleCase(action.skill)}`;
    case 'intercept':
      return `Intercept with ${action.player}`;
    default:
      return titleCase(action.type).replace(/ \w/g, (start) => start.toLowerCase()) + place;
  }
}

export function optionsOf(question: Question): Option[] {
  return question.offers.map((offer) => {
    const option: Option = { id: optionId(offer), label: label(offer), action: offer.action };
    if (offer.squares) option.squares = offer.squares();
    if (!offer.card) return option;
    const { name: _inLabel, ...terms } = offer.card;
    return { ...option, ...terms };
  });
}

/** A decision as anyone may see it. */
export function announce({ side, kind, prompt, rule, about, dice }: Question): Decision {
  return { side, kind, prompt, rule, ...(about && { about }), ...(dice && { dice }) };
}

/** A decision as its own side sees it. */
export function decisionOf(question: Question): Decision {
  const { accepts, topics } = question;
  const breadth = accepts ? { exhaustive: false, accepts } : { exhaustive: true };
  return {
    ...announce(question),
    ...breadth,
    ...(topics?.length && { topics: [...topics] }),
    options: optionsOf(question),
    default: question.default,
  };
}
