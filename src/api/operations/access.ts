import { Type } from '@sinclair/typebox';
import { ApiKey, CreatedKey, createKey, listKeys, NewKey, revokeKey } from '../../access/keys.js';
import { createOrganisation, listOrganisations, NewOrganisation, Organisation } from '../../access/organisations.js';
import { PageOf, pageQuery } from '../../requests/page.js';
import { type Operation, operation } from '../operation.js';

export const ACCESS: readonly Operation[] = [
  operation({
    name: 'createOrganisation',
    route: 'POST /v1/organisations',
    summary: 'Make an organisation',
    description: "Only the service's own admin key may. Make the organisation a key next.",
    access: 'admin',
    effect: 'creates',
    body: NewOrganisation,
    example: { name: 'Thursday League' },
    response: Organisation,
    run: ({ service, caller, body, idempotency }) => createOrganisation(service.db, caller, body.name, idempotency),
  }),
  operation({
    name: 'organisations',
    route: 'GET /v1/organisations',
    summary: 'List the organisations that the key manages',
    access: 'admin',
    query: pageQuery(),
    response: PageOf(Organisation),
    run: ({ service, caller, query }) => listOrganisations(service.db, caller, query),
  }),
  operation({
    name: 'createKey',
    route: 'POST /v1/keys',
    summary: 'Make an API key',
    access: 'admin',
    effect: 'creates',
    body: NewKey,
    example: { name: 'Scoreboard', scopes: ['read'] },
    response: CreatedKey,
    problems: ['not-found'],
    run: ({ service, caller, secret, body, idempotency }) => createKey(service, caller, secret, body, idempotency),
  }),
  operation({
    name: 'keys',
    route: 'GET /v1/keys',
    summary: "List an organisation's keys, without their secrets",
    access: 'admin',
    query: { organisationId: NewKey.properties.organisationId, ...pageQuery() },
    response: PageOf(ApiKey),
    problems: ['not-found'],
    run: ({ service, caller, query }) => listKeys(service.db, caller, query),
  }),
  operation({
    name: 'revokeKey',
    route: 'DELETE /v1/keys/{id}',
    summary: 'Revoke a key, on every replica at once',
    access: 'admin',
    params: { id: Type.String({ description: "The key's id.", 'x-id': true }) },
    run: ({ service, caller, params }) => revokeKey(service.db, caller, params.id),
  }),
];
