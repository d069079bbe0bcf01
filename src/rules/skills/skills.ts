import { block } from './block.js';
import { catchSkill } from './catch.js';
import { dodge } from './dodge.js';
import { pass } from './pass.js';
import type { Skill } from './skill.js';
import { sureHands } from './sure-hands.js';

export const BASE_SKILLS: readonly Skill[] = [block, catchSkill, dodge, pass, sureHands];
