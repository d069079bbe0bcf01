import { type Static, Type } from '@sinclair/typebox';
import { Id, Words } from '../../shapes/define.js';

export const SIDES = ['home', 'away'] as const;
export const Side = Words('Side', 'One of the two teams.', SIDES, 'final');
export type Side = Static<typeof Side>;

export function other(side: Side): Side {
  return side === 'home' ? 'away' : 'home';
}

export const PlayerId = Type.String({
  pattern: '^(home|away)-[0-9]{1,2}$',
  description: 'A player: his side and shirt number, such as home-3.',
});
export const RuleId = Type.String({ description: 'The id of a rule, such as MOVE-4. The catalogue explains each.' });
export const SkillId = Id('The id of a skill, such as sure-hands.');

export const Status = Words('PlayerStatus', 'Where a player is, and in what shape.', [
  'standing',
  'prone',
  'stunned',
  'reserve',
  'knocked-out',
  'badly-hurt',
  'seriously-injured',
  'dead',
  'sent-off',
  'heat-exhausted',
  'airborne',
  'sitting-out',
]);
export type Status = Static<typeof Status>;

export const Injury = Words('Injury', 'A result of the injury table.', [
  'stunned',
  'knocked-out',
  'badly-hurt',
  'seriously-injured',
  'dead',
]);
export type Injury = Static<typeof Injury>;

export const Weather = Words('Weather', 'The weather.', [
  'sweltering-heat',
  'very-sunny',
  'nice',
  'pouring-rain',
  'blizzard',
]);
export type Weather = Static<typeof Weather>;

export const Phase = Words('Phase', 'The part of the match that is being played.', [
  'pre-match',
  'setup',
  'kick-off',
  'turn',
  'finished',
]);
export type Phase = Static<typeof Phase>;

export const Step = Words('Step', 'A short stretch of play. A match is resumed from the start of its current step.', [
  'ready',
  'pre-match',
  'picks',
  'toss',
  'kickers-setup',
  'receivers-setup',
  'kick-off',
  'kick-landing',
  'turn-start',
  'turn',
  'turn-end',
  'drive-end',
  'finished',
]);
export type Step = Static<typeof Step>;

export const ACTIVATION_KINDS = ['move', 'block', 'blitz', 'pass', 'hand-off', 'foul'] as const;
export const ActivationKind = Words('ActivationKind', "One of the rulebook's six actions.", ACTIVATION_KINDS);
export type ActivationKind = Static<typeof ActivationKind>;

export const BLOCK_FACES = ['attacker-down', 'both-down', 'push', 'stumble', 'defender-down'] as const;
export const BlockFace = Words('BlockFace', 'A face of the block die.', BLOCK_FACES);
export type BlockFace = Static<typeof BlockFace>;

export const BANDS = ['quick', 'short', 'long', 'long-bomb'] as const;
export const Band = Words('Band', 'A band of the range ruler.', BANDS);
export type Band = Static<typeof Band>;

export const RerollSource = Words('RerollSource', 'What a coach may spend on a re-roll.', [
  'team',
  'leader',
  'pass',
  'pro',
]);
export type RerollSource = Static<typeof RerollSource>;

export const KickOffResult = Words('KickOffResult', 'A result of the kick-off table.', [
  'riot',
  'get-the-ref',
  'perfect-defence',
  'cheering-fans',
  'bad-kick',
  'changing-weather',
  'quick-snap',
  'brilliant-coaching',
  'blitz',
  'throw-a-rock',
  'pitch-invasion',
]);
export type KickOffResult = Static<typeof KickOffResult>;

export const DecisionKind = Words('DecisionKind', 'What a coach is being asked.', [
  'ready',
  'pick-play',
  'toss',
  'setup',
  'kick',
  'quick-snap',
  'touchback',
  'turn',
  'activation',
  'block-die',
  'push',
  'follow-up',
  'reroll',
  'skill',
  'intercept',
  'apothecary',
  'argue',
  'pass-block',
  'dump-off',
  'diving-catch',
  'bite',
  'raise-dead',
  'window',
  'roll',
]);
export type DecisionKind = Static<typeof DecisionKind>;

export const ClockPeriod = Words('ClockPeriod', 'What a time limit is for.', ['turn', 'decision']);
export type ClockPeriod = Static<typeof ClockPeriod>;

export const Spell = Words('Spell', "A wizard's spell.", ['fireball', 'lightning-bolt', 'zap']);
export type Spell = Static<typeof Spell>;

export const StandingReply = Words('StandingReply', 'How a question is answered from now on.', [
  'always',
  'never',
  'ask',
]);
export type StandingReply = Static<typeof StandingReply>;

export const Topic = Id('What a standing answer is for: the id of a skill, or follow-up.');

export const PlayId = Id('The id of a Special Play.');
export const MeasureId = Id('The id of a Desperate Measure.');

export const Price = Words('Price', 'What declaring a Special Play spends.', ['team-reroll', 'leader-reroll', 'free']);
export type Price = Static<typeof Price>;
