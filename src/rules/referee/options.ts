/** How a question looks to a client: each offer with an id and a label. */

import { type Static, Type } from '@sinclair/typebox';
import { noted, Shape } from '../../shapes/define.js';
import { Square } from '../pitch/square.js';
import { Action } from '../state/actions.js';
import { copyAction } from '../state/copies.js';
import { Modifier, RollSource } from '../state/events.js';
import { DecisionKind, PlayerId, Price, RuleId, Side, Topic } from '../state/words.js';
import type { Offer, Question } from './game.js';
import { labelOf, optionId } from './names.js';

export { actionId, FACE_NAMES, optionId, titleCase } from './names.js';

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

/** The options share nothing with the question, so they are the caller's to change. */
export function optionsOf({ offers }: Pick<Question, 'offers'>): Option[] {
  return offers.map((offer) => (offer instanceof QuickOffer ? offer.option() : optionOf(offer)));
}

function optionOf(offer: Offer): Option {
  const { squares, card } = offer;
  const id = optionId(offer);
  const label = labelOf(offer);
  const action = copyAction(offer.action);
  const option: Option = squares ? { id, label, action, squares: squares() } : { id, label, action };
  if (!card) return option;
  option.summary = card.summary;
  if (card.price) option.price = card.price;
  if (card.needed !== undefined) option.needed = card.needed;
  return option;
}

/** One of the commonest offers, which spells out the option that `optionOf` would make of it. */
export abstract class QuickOffer {
  abstract option(): Option;
}

/** An offer that is made again and again, with its id and label worked out once. */
export class StandingOffer<A extends Action> extends QuickOffer implements Offer<A> {
  readonly action: A;
  readonly id: string;
  readonly label: string;

  constructor(action: A) {
    super();
    this.action = action;
    this.id = optionId({ action });
    this.label = labelOf({ action });
  }

  /** So that `optionId` need not spell it again. */
  get name(): NonNullable<Offer['name']> {
    return this;
  }

  option(): Option {
    return { id: this.id, label: this.label, action: copyAction(this.action) };
  }
}

/** More than there are players' ids, or squares on and around a pitch. Only a made-up state holds more. */
const MAX_KEPT = 1000;

/** Makes what is offered about a thing once for each key. */
export function offerForEach<K, T>(make: (key: K) => T): (key: K) => T {
  const made = new Map<K, T>();
  return (key) => {
    let offer = made.get(key);
    if (offer === undefined) {
      offer = make(key);
      if (made.size < MAX_KEPT) made.set(key, offer);
    }
    return offer;
  };
}

/** A decision as anyone may see it. */
export function announce({ side, kind, prompt, rule, about, dice }: Question): Decision {
  const decision: Decision = { side, kind, prompt, rule };
  if (about) decision.about = about;
  if (dice) decision.dice = dice;
  return decision;
}

/** A decision as its own side sees it. */
export function decisionOf(question: Question, offers = question.offers): Decision {
  const { accepts, topics } = question;
  const decision = announce(question);
  decision.exhaustive = !accepts;
  if (accepts) decision.accepts = accepts;
  if (topics?.length) decision.topics = [...topics];
  decision.options = optionsOf({ offers });
  decision.default = question.default;
  return decision;
}
