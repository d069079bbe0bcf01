import type { VNode } from 'preact';
import type { PageProps } from '../common/admitted.js';
export function CampaignPage(_: PageProps): VNode {
  return <main />;
}
