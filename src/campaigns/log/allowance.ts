/** A coach could hire and fire, or challenge and withdraw, without end, and every ledger replays the whole log. */
import { Problem } from '../../requests/problem.js';
import type { CampaignAction, TeamAction } from '../shapes/actions.js';
import type { StoredEntry } from './entry.js';

export const MOST_CHOICES = 2000;

/** By the id of the team: the entries that its coach has made, and did not have to. */
export type Choices = ReadonlyMap<string, number>;

type Made = Pick<StoredEntry, 'by' | 'action'>;

const ALWAYS_ALLOWED: readonly TeamAction['type'][] = ['star-roll', 'advance', 'drop'];

function isChoice(action: CampaignAction): boolean {
  return action.type === 'manage-team' ? !ALWAYS_ALLOWED.includes(action.action.type) : action.type === 'add-fixture';
}

const chooserOf = ({ by, action }: Made): string | null => (by.kind === 'coach' && isChoice(action) ? by.teamId : null);

export function choicesAfter(before: Choices, entries: readonly Made[]): Choices {
  const teams = entries.flatMap((entry) => chooserOf(entry) ?? []);
  if (teams.length === 0) return before;
  const choices = new Map(before);
  for (const id of teams) choices.set(id, (choices.get(id) ?? 0) + 1);
  return choices;
}

export function requireAllowance(choices: Choices, deed: Made): void {
  if ((choices.get(chooserOf(deed) ?? '') ?? 0) < MOST_CHOICES) return;
  throw new Problem(
    'limit-reached',
    `A coach may make ${MOST_CHOICES} deals and challenges in a campaign. Ask the organiser to make this one.`,
  );
}
