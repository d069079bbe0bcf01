import { skill } from './skill.js';

export const block = skill({
  id: 'block',
  category: 'general',
  summary: 'Both Down does not knock him down, whether he attacks or defends.',
  survivesBothDown: true,
});
