import { render, type VNode } from 'preact';
import { CampaignPage } from './campaign/campaign-page.js';
import { Admitted } from './common/admitted.js';
import { useRoute } from './common/route.js';
import { Lobby } from './lobby/lobby.js';
import { MatchPage } from './match/match-page.js';
import { ReplayPage } from './replay/replay-page.js';

const PAGES = { match: MatchPage, replay: ReplayPage, campaign: CampaignPage };

function App(): VNode {
  const route = useRoute();
  return (
    <>
      <header class="masthead">
        <a class="brand" href="/#">
          <img src="/web/icon.svg" alt="" width="24" height="24" />
          bb7 <span>referee</span>
        </a>
        <nav aria-label="Site">
          {route && <a href="/#">New match</a>}
          <a href="/docs">API</a>
        </nav>
      </header>
      {route ? <Admitted key={JSON.stringify(route)} route={route} page={PAGES[route.page]} /> : <Lobby />}
    </>
  );
}

const root = document.getElementById('app');
if (root) render(<App />, root);
