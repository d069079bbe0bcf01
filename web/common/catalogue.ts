import { createContext } from 'preact';
import { byId, connect, everyPage, type Schemas, unwrap } from './api.js';
import { type Loaded, useLoad } from './hooks.js';

export interface Catalogue {
  readonly ruleset: Schemas['Ruleset'];
  readonly skills: Schemas['Skill'][];
  readonly plays: Schemas['SpecialPlay'][];
  readonly measures: Schemas['DesperateMeasure'][];
}

export const CatalogueContext = createContext<Catalogue | undefined>(undefined);

async function readCatalogue(id: string): Promise<Catalogue> {
  const api = connect();
  const path = { id };
  const [ruleset, skills, plays, measures] = await Promise.all([
    unwrap(api.GET('/v1/rulesets/{id}', byId(id))),
    everyPage((query) => unwrap(api.GET('/v1/rulesets/{id}/skills', { params: { path, query } }))),
    everyPage((query) => unwrap(api.GET('/v1/rulesets/{id}/special-plays', { params: { path, query } }))),
    everyPage((query) => unwrap(api.GET('/v1/rulesets/{id}/desperate-measures', { params: { path, query } }))),
  ]);
  return { ruleset, skills, plays, measures };
}

export function useCatalogue(ruleset: string | undefined): Loaded<Catalogue | undefined> {
  return useLoad(async () => (ruleset ? readCatalogue(ruleset) : undefined), [ruleset]);
}
