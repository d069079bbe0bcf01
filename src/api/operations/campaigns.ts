import type { Operation } from '../operation.js';

export const CAMPAIGNS: readonly Operation[] = [];
