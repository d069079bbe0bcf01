import type { Operation } from '../operation.js';

export const WEBHOOKS: readonly Operation[] = [];
