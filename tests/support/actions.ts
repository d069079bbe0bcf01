import { square } from './given.js';

export const activate = (player, as) => ({ type: 'activate', player, as });
export const move = (...path) => ({ type: 'move', path: path.map(square) });
export const moveTo = (to) => ({ type: 'move', to: square(to) });
export const leap = (to) => ({ type: 'leap', to: square(to) });
export const block = (target, secondTarget = undefined) => ({
  type: 'block',
  target,
  ...(secondTarget && { secondTarget }),
});
export const throwTeamMate = (player, to) => ({ type: 'throw-team-mate', player, to: square(to) });
export const gaze = (target) => ({ type: 'gaze', target });
/** `cast('fireball', '12,5')` or `cast('zap', 'away-1')` */
export const cast = (spell, aim) => ({
  type: 'cast',
  spell,
  ...(aim.includes(',') ? { to: square(aim) } : { target: aim }),
});
export const play = (play, aim = {}) => ({ type: 'special-play', play, ...aim });
export const measure = (measure, aim = {}) => ({ type: 'desperate-measure', measure, ...aim });
export const standingAnswer = (topic, reply) => ({ type: 'standing-answer', topic, reply });
export const foul = (target) => ({ type: 'foul', target });
export const pass = (to) => ({ type: 'pass', to: square(to) });
export const handOff = (target) => ({ type: 'hand-off', target });
export const chooseDie = (face) => ({ type: 'choose-die', face });
export const push = (to) => ({ type: 'push', to: square(to) });
export const reroll = (source) => ({ type: 'reroll', source });
export const useSkill = (skill, player) => ({ type: 'use-skill', skill, player });
export const intercept = (player) => ({ type: 'intercept', player });
export const kick = (to) => ({ type: 'kick', to: square(to) });
/** `setup('home', '1 6,4', '2 6,5')` */
export const setup = (side, ...spots) => ({
  type: 'setup',
  placements: spots.map((spot) => ({ player: `${side}-${spot.split(' ')[0]}`, at: square(spot.split(' ')[1]) })),
});
export const followUp = { type: 'follow-up', follow: true };
export const stay = { type: 'follow-up', follow: false };
export const useApothecary = { type: 'use-apothecary' };
export const argue = { type: 'argue' };
export const decline = { type: 'decline' };
export const concede = { type: 'concede' };
export const endActivation = { type: 'end-activation' };
export const endTurn = { type: 'end-turn' };

/** home-1 takes a Block action against away-1. */
export const hit = [activate('home-1', 'block'), block('away-1')];
/** home-1 takes a Foul action against away-1. */
export const boot = [activate('home-1', 'foul'), foul('away-1')];
/** home-1 takes a Move action along a path. */
export const run = (...path) => [activate('home-1', 'move'), move(...path)];
/** home-1 takes a Pass action, and throws from where he stands. */
export const throwTo = (to) => [activate('home-1', 'pass'), pass(to)];
