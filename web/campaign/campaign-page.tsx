import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { PageProps } from '../common/admitted.js';
import { byId, connect, everyPage, unwrap } from '../common/api.js';
import { useLoad, useTitle } from '../common/hooks.js';
import { counted, titleCase } from '../common/words.js';
import { Fixtures, stageName } from './fixtures.js';
import { Roster } from './roster.js';
import { Standings } from './standings.js';

const REFRESH_MS = 60_000;

export function CampaignPage({ route: { id }, credential, failure }: PageProps): VNode {
  const api = useMemo(() => connect(credential), [credential]);
  const [stageId, setStageId] = useState<string>();
  const [teamId, setTeamId] = useState<string>();
  const [refreshes, setRefreshes] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setRefreshes((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  const { value, error } = useLoad(async () => {
    const campaign = await unwrap(api.GET('/v1/campaigns/{id}', byId(id)));
    const path = { id };
    const ofStage = (page: { cursor?: string }) => ({ params: { path, query: { ...page, stageId } } });
    const [standings, fixtures, teams] = await Promise.all([
      everyPage((page) => unwrap(api.GET('/v1/campaigns/{id}/standings', ofStage(page)))),
      everyPage((page) => unwrap(api.GET('/v1/campaigns/{id}/fixtures', ofStage(page)))),
      everyPage((query) => unwrap(api.GET('/v1/campaigns/{id}/teams', { params: { path, query } }))),
    ]);
    return { campaign, standings, fixtures, teams };
  }, [api, id, stageId, refreshes]);
  useTitle(value?.campaign.name ?? 'Campaign');
  if (error) return failure(error);
  if (!value) return <main class="notice">Loading the campaign…</main>;

  const { campaign, standings, fixtures, teams } = value;
  const team = teams.find((each) => each.id === (teamId ?? standings[0]?.teamId));
  const stageButton = (label: string, stage?: string): VNode => (
    <button key={stage} type="button" aria-pressed={stage === stageId} onClick={() => setStageId(stage)}>
      {label}
    </button>
  );
  return (
    <main class="campaign">
      <header class="hero">
        <div>
          <h1>{campaign.name}</h1>
          <p>{[titleCase(campaign.ruleset), counted(teams.length, 'team'), titleCase(campaign.status)].join(' · ')}</p>
        </div>
        {campaign.stages.length > 1 && (
          <fieldset class="options" aria-label="Stage">
            {stageButton('Whole campaign')}
            {campaign.stages.map((stage) => stageButton(stageName(stage), stage.id))}
          </fieldset>
        )}
      </header>
      <div class="tables">
        <Standings standings={standings} chosen={team?.id} onChoose={setTeamId} />
        {team && <Roster team={team} summoned={teamId !== undefined} />}
      </div>
      <Fixtures api={api} fixtures={fixtures} stages={campaign.stages} />
    </main>
  );
}
