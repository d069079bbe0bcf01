import type { Operation } from '../operation.js';
import { ACCESS } from './access.js';
import { CAMPAIGNS } from './campaigns/campaigns.js';
import { FILES } from './campaigns/files.js';
import { FIXTURES } from './campaigns/fixtures.js';
import { SCHEDULE } from './campaigns/schedule.js';
import { TEAMS } from './campaigns/teams.js';
import { CATALOGUE } from './catalogue.js';
import { DISPUTES } from './disputes.js';
import { MATCHES } from './matches.js';
import { ODDS } from './odds.js';
import { CUSTOM_PLAYS } from './plays.js';
import { REVIEW } from './review.js';
import { RULINGS } from './rulings.js';
import { WEBHOOKS } from './webhooks.js';

export const SECTIONS: readonly { name: string; description: string; operations: readonly Operation[] }[] = [
  { name: 'Matches', description: 'Make, play, watch and read matches.', operations: MATCHES },
  {
    name: 'Disputes',
    description: 'Prove what happened, try what might have, and put it right.',
    operations: [...REVIEW, ...DISPUTES],
  },
  { name: 'Campaigns', description: 'Leagues and tournaments.', operations: CAMPAIGNS },
  { name: 'Teams', description: "A campaign's teams over time.", operations: TEAMS },
  {
    name: 'Fixtures',
    description: 'Stages, rounds, fixtures and their results.',
    operations: [...SCHEDULE, ...FIXTURES],
  },
  { name: 'Files', description: "A campaign's imports and exports.", operations: FILES },
  { name: 'Webhooks', description: 'Signed news, sent to your own server.', operations: WEBHOOKS },
  {
    name: 'Adjudication',
    description: 'Ask the rules a question. Nothing is stored.',
    operations: [...RULINGS, ...ODDS],
  },
  { name: 'Custom plays', description: "An organisation's own Special Plays.", operations: CUSTOM_PLAYS },
  { name: 'Catalogue', description: 'Rulesets, races, skills and rules. Open to all.', operations: CATALOGUE },
  { name: 'Access', description: 'Organisations and their API keys.', operations: ACCESS },
];

export const OPERATIONS: readonly Operation[] = SECTIONS.flatMap(({ operations }) => operations);
