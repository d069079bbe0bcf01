import type { Operation } from '../operation.js';

export const REVIEW: readonly Operation[] = [];
