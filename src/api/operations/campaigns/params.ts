import { Type } from '@sinclair/typebox';
import { ExternalId } from '../../../matches/views.js';

export const idOf = (what: string) => ({ id: Type.String({ description: `The ${what}'s id.`, 'x-id': true }) });

export const anId = (description: string) => Type.Optional(Type.String({ maxLength: 200, description, 'x-id': true }));
export const stageId = anId('One stage. Every stage together, if left out.');
export const externalId = Type.Optional(ExternalId);
export const dryRun = Type.Optional(Type.Boolean({ description: 'Shows what it would do, and changes nothing.' }));
