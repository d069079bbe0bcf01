import type { Operation } from '../operation.js';

export const ODDS: readonly Operation[] = [];
