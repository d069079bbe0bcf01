/** `npm run bench` runs every part, and `npm run bench -- rest graphql` those that are named. */
import { cpus, totalmem } from 'node:os';
import { campaignRows } from './campaign.js';
import { botFigures, engineRows } from './engine.js';
import { bytesRows, lateRows, storedRows } from './growth.js';
import { type Recording, record } from './recordings.js';
import { Rig } from './rig.js';
import type { Row } from './row.js';
import { coldRows, graphqlRows, pathRows, rebuildRows, restRows } from './speed.js';

/** A part gives rows of the table, and sentences for figures that have no baseline. */
const PARTS: Record<string, (rig: Rig, recordings: Recording[]) => Promise<(Row | string)[]>> = {
  engine: engineRows,
  bots: botFigures,
  rest: restRows,
  graphql: graphqlRows,
  cold: coldRows,
  rebuild: rebuildRows,
  paths: pathRows,
  late: lateRows,
  stored: storedRows,
  campaign: campaignRows,
  bytes: bytesRows,
};

function amount(value: number, unit: string): string {
  const digits = value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return `${value.toLocaleString('en', digits)}${unit.startsWith('/') ? '' : ' '}${unit}`;
}

function tableOf(rows: Row[]): string {
  const lines = rows.map(({ what, measured, baseline, baselineMeasured, unit, ratio, target, met }) => [
    what,
    amount(measured, unit),
    `${baseline}: ${amount(baselineMeasured, unit)}`,
    `${ratio.toFixed(2)}x`,
    `${target}: ${met ? 'met' : '**missed**'}`,
  ]);
  const head = ['What', 'Measured', 'Baseline', 'Ratio', 'Target'];
  return [head, head.map(() => '---'), ...lines].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const named = process.argv.slice(2);
const unknown = named.filter((name) => !Object.hasOwn(PARTS, name));
if (unknown.length > 0) {
  console.error(`There is no part called ${unknown.join(' or ')}. Choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const rig = await Rig.open();
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void rig.close().finally(() => process.exit(1)));
const results: (Row | string)[] = [];
try {
  const hardware = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  const setting = `${hardware}, Node ${process.versions.node}, ${await rig.describe()}.`;
  const recordings = record();
  for (const [name, part] of Object.entries(PARTS)) {
    if (named.length > 0 && !named.includes(name)) continue;
    console.error(`${name}, at ${Math.round(process.uptime())} s`);
    results.push(...(await rig.within(() => part(rig, recordings))));
  }
  const table = tableOf(results.filter((it) => typeof it !== 'string'));
  console.log(['', table, ...results.filter((it) => typeof it === 'string'), setting].join('\n\n'));
} finally {
  await rig.close();
}
