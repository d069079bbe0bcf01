import slingshot from '../../examples/slingshot.json' with { type: 'json' };
import { RULESETS } from '../../src/rules/rulesets/rulesets.js';
import { playerOf } from '../../src/rules/state/board.js';
import { KickOffResult, Spell } from '../../src/rules/state/words.js';
import { watchDice } from './frequencies.js';
import { playMatch } from './play-match.js';

const SKILLS = RULESETS.flatMap(({ skills }) => skills.all);
const SKILL_OF_RULE = new Map(SKILLS.map(({ rule, id }) => [rule, id]));

/** What a long enough run must show at least once. */
export const MUST_FIRE = [
  ...new Set(SKILLS.map(({ id }) => `skill ${id}`)),
  ...new Set([...RULESETS.flatMap(({ plays }) => plays), slingshot].map(({ id }) => `play ${id}`)),
  ...RULESETS.flatMap(({ measures }) => measures).map(({ id }) => `measure ${id}`),
  ...Spell.enum.map((spell) => `spell ${spell}`),
  ...KickOffResult.enum.map((result) => `kick-off ${result}`),
];

/** The skills that an event shows at work: used, rolled for, or changing a roll or a strength. */
function skillsIn(event, state) {
  if (event.type === 'skill-used') return [event.skill];
  if (event.type === 'strengths-compared') return skillsBehind([...event.attack.modifiers, ...event.defence.modifiers]);
  if (event.type !== 'rolled') return [];
  const skills = skillsBehind(event.modifiers);
  if (event.source?.kind === 'skill') skills.push(event.source.id);
  // Spikes is already in the AV that the roll is made against.
  if (event.for === 'armour' && playerOf(state, event.player).skills.includes('spikes')) skills.push('spikes');
  return skills;
}

const skillsBehind = (modifiers) => modifiers.flatMap(({ rule }) => SKILL_OF_RULE.get(rule) ?? []);

function keysOf(event, state) {
  const keys = [...new Set(skillsIn(event, state))].map((id) => `skill ${id}`);
  if (event.for === 'special-play' && event.success) keys.push(`play ${event.source.id}`);
  if (event.type === 'measure-declared') keys.push(`measure ${event.measure}`);
  if (event.type === 'spell-cast') keys.push(`spell ${event.spell}`);
  if (event.type === 'kick-off-rolled') keys.push(`kick-off ${event.kickOff}`);
  if (event.type === 'asked') keys.push(`decision ${event.kind}`);
  if (event.type === 'touchdown') keys.push(`touchdown ${event.rule}`);
  return [...keys, `event ${event.type}`];
}

/** Plays the matches of seeds `first` to `first + count - 1`, and counts what happened in them. */
export function tally(first, count) {
  const counts = {};
  const add = (key, by = 1) => {
    counts[key] = (counts[key] ?? 0) + by;
  };
  for (let seed = first; seed < first + count; seed++) {
    const countDice = watchDice(add);
    const watch = (event, state) => {
      for (const key of keysOf(event, state)) add(key);
      countDice(event, state);
    };
    try {
      add('decisions', playMatch(seed, watch));
    } catch (cause) {
      throw new Error(`the match of seed ${seed} broke`, { cause });
    }
  }
  return counts;
}
