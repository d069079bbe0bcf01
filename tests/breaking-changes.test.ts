import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { breakingChanges } from '../scripts/breaking-changes.js';

const published = readFileSync('openapi/openapi.json', 'utf8');

function faultsOf(change) {
  const changed = JSON.parse(published);
  change(changed.components.schemas, changed.paths);
  return breakingChanges(JSON.parse(published), changed);
}

test.each([
  ['get /v1/matches is gone', (_, paths) => delete paths['/v1/matches'].get],
  ['get /v1/matches status is gone', (_, paths) => paths['/v1/matches'].get.parameters.shift()],
  ['get /v1/rulesets now needs a credential', (_, paths) => paths['/v1/rulesets'].get.security.push({ bearer: [] })],
  ['MatchView.hash is gone', ({ MatchView }) => delete MatchView.properties.hash],
  ['MatchView.id may now be missing', ({ MatchView }) => MatchView.required.shift()],
  ['MatchView.seq has another type', ({ MatchView }) => Object.assign(MatchView.properties.seq, { type: 'string' })],
  ['Side was closed, and has new values', ({ Side }) => Side.enum.push('neutral')],
  ['Event of type rolled is gone', ({ Event }) => delete Event.discriminator.mapping.rolled],
  ['NewMatchInput.dice is now required', ({ NewMatchInput }) => NewMatchInput.required.push('dice')],
  ['CoachInput.name has a lower maxLength', ({ CoachInput }) => CoachInput.properties.name.maxLength--],
  ['StageFormatInput has lost knockout', ({ StageFormatInput }) => StageFormatInput.enum.pop()],
])('it is a break that %s', (fault, change) => {
  expect(faultsOf(change)).toContain(fault);
});

test('it is no break to add a field, an event, a value of an open enum or an optional input', () => {
  const faults = faultsOf(({ MatchView, Event, DecisionKind, NewMatchInput, CoachInput }) => {
    MatchView.properties.mood = { type: 'string' };
    Event.discriminator.mapping.cheered = Event.discriminator.mapping.rolled;
    DecisionKind.anyOf[0].enum.push('bribe');
    NewMatchInput.properties.venue = { type: 'string' };
    CoachInput.properties.name.maxLength++;
  });
  expect(faults).toEqual([]);
});
