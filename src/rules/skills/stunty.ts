import { skill } from './skill.js';

export const stunty = skill({
  id: 'stunty',
  category: 'racial',
  summary:
    'He ignores tackle zones on the square that he dodges into. His passes count one band longer. Injury rolls against him have +1.',
  whileDown: true,
  ignoresTackleZones: ['dodge'],
  lengthensPasses: 1,
  suffers: (roll) => (roll === 'injury' ? +1 : 0),
});
