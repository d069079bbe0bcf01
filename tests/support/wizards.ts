import { given } from './given.js';

/** Like `given`, with a wizard for home. */
export function withWizard({ home = [], away = [], ...others }) {
  return given({ ...others, home: { wizard: true, ...(Array.isArray(home) ? { players: home } : home) }, away });
}
