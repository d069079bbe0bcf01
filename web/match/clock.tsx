import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from '../common/api.js';

function span(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return minutes >= 60
    ? `${Math.floor(minutes / 60)} h ${minutes % 60} min`
    : `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Clock({ clock: { deadline, paused } }: { clock: Schemas['MatchClock'] }): VNode | null {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), 500);
    return () => clearInterval(timer);
  }, []);
  if (paused) return <span class="clock">Clock paused</span>;
  if (!deadline) return null;
  const left = Math.max(0, Math.ceil((Date.parse(deadline) - Date.now()) / 1000));
  return (
    <time
      class={`clock ${left <= 30 ? 'urgent' : ''}`}
      role="timer"
      dateTime={deadline}
      title={`The default is played at ${new Date(deadline).toLocaleString()}`}
    >
      {span(left)}
    </time>
  );
}
