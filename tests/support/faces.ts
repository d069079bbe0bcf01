/** Forks and rulings over each face of the API, with the same arguments and the same answers. */
import { askTwin, withoutNulls } from './graphql-twins.js';

const asEnum = (word) => word.toUpperCase().replaceAll('-', '_');
const ENUMS = ['outcome', 'mode', 'bot'];
const asInput = (body) =>
  JSON.parse(JSON.stringify(body, (name, value) => (ENUMS.includes(name) ? asEnum(value) : value)));

async function refusalOf(client, name, type, variables) {
  const document = `mutation ($matchId: ID!, $input: ${type}!) { ${name}(matchId: $matchId, input: $input) { seq } }`;
  const [{ message, extensions }] = (await client.graphql(document, variables)).errors;
  return { code: extensions.code, detail: message };
}

const forkOf = ({ id }, body) => ({ matchId: id, input: asInput(body) });
const rulingOf = ({ id }, { type, ...fields }) => ({ matchId: id, input: { [type]: asInput(fields) } });

export const FACES = {
  REST: {
    fork: async (client, { path }, body) => withoutNulls(await client.post(`${path}/forks`, body)),
    rule: async (client, { path }, body) => withoutNulls(await client.post(`${path}/rulings`, body)),
    refusedFork: (client, { path }, body) => client.refused.post(`${path}/forks`, body),
    refusedRuling: (client, { path }, body) => client.refused.post(`${path}/rulings`, body),
  },
  GraphQL: {
    fork: (client, match, body) => askTwin(client, 'forkMatch', forkOf(match, body)),
    rule: (client, match, body) => askTwin(client, 'makeRuling', rulingOf(match, body)),
    refusedFork: (client, match, body) => refusalOf(client, 'forkMatch', 'NewForkInput', forkOf(match, body)),
    refusedRuling: (client, match, body) => refusalOf(client, 'makeRuling', 'RulingInput', rulingOf(match, body)),
  },
};
