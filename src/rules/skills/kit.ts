import type { Hooks, Skill } from './skill.js';

export type SkillWith<H extends keyof Hooks> = Skill & Pick<Hooks, H>;

/** Some skills, sorted by hook. */
export type Kit = { readonly [H in keyof Hooks]: readonly SkillWith<H>[] };

/** Spelled out, because the rules ask a dozen times for each decision, and fields made in a loop are slow to read. */
export function sortByHook(skills: readonly Skill[]): Kit {
  const having = <H extends keyof Hooks>(hook: H): SkillWith<H>[] =>
    skills.filter((skill): skill is SkillWith<H> => hook in skill);
  return {
    raises: having('raises'),
    cancels: having('cancels'),
    modifies: having('modifies'),
    hinders: having('hinders'),
    ignoresTackleZones: having('ignoresTackleZones'),
    fixes: having('fixes'),
    rerolls: having('rerolls'),
    lendsReroll: having('lendsReroll'),
    barsTeamRerolls: having('barsTeamRerolls'),
    beforeAction: having('beforeAction'),
    afterAction: having('afterAction'),
    manoeuvre: having('manoeuvre'),
    standsUpFree: having('standsUpFree'),
    extraRushes: having('extraRushes'),
    holdsLeaver: having('holdsLeaver'),
    chasesLeaver: having('chasesLeaver'),
    savesDodge: having('savesDodge'),
    spoilsDodge: having('spoilsDodge'),
    survivesDodge: having('survivesDodge'),
    assistsWhenMarked: having('assistsWhenMarked'),
    whenTargeted: having('whenTargeted'),
    repelsBlock: having('repelsBlock'),
    blocksWith: having('blocksWith'),
    addsStrength: having('addsStrength'),
    survivesBothDown: having('survivesBothDown'),
    survivesStumble: having('survivesStumble'),
    resistsPush: having('resistsPush'),
    steersPush: having('steersPush'),
    afterPush: having('afterPush'),
    pressesOn: having('pressesOn'),
    hits: having('hits'),
    suffers: having('suffers'),
    repeatsArmourRoll: having('repeatsArmourRoll'),
    softensInjury: having('softensInjury'),
    mendsCasualty: having('mendsCasualty'),
    afterKill: having('afterKill'),
    lengthensPasses: having('lengthensPasses'),
    whenOpponentPasses: having('whenOpponentPasses'),
    foilsInterception: having('foilsInterception'),
    whenPassScatters: having('whenPassScatters'),
    canBeThrown: having('canBeThrown'),
    beforeThrowing: having('beforeThrowing'),
    steersKick: having('steersKick'),
  };
}
