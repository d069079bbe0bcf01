import { skill } from './skill.js';

export const guard = skill({
  id: 'guard',
  category: 'strength',
  summary: "He assists blocks even while he is in other opponents' tackle zones. It is no help in a foul.",
  assistsWhenMarked: true,
});
