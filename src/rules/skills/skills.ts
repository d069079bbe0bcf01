import { accurate } from './accurate.js';
import { alwaysHungry } from './always-hungry.js';
import { bigGuy } from './big-guy.js';
import { bigHand } from './big-hand.js';
import { block } from './block.js';
import { bloodLust } from './blood-lust.js';
import { boneHead } from './bone-head.js';
import { breakTackle } from './break-tackle.js';
import { catchSkill } from './catch.js';
import { claw } from './claw.js';
import { dauntless } from './dauntless.js';
import { dirtyPlayer } from './dirty-player.js';
import { divingCatch } from './diving-catch.js';
import { divingTackle } from './diving-tackle.js';
import { dodge } from './dodge.js';
import { dumpOff } from './dump-off.js';
import { extraArms } from './extra-arms.js';
import { foulAppearance } from './foul-appearance.js';
import { frenzy } from './frenzy.js';
import { guard } from './guard.js';
import { hailMaryPass } from './hail-mary-pass.js';
import { horns } from './horns.js';
import { hypnoticGaze } from './hypnotic-gaze.js';
import { jumpUp } from './jump-up.js';
import { kick } from './kick.js';
import { leader } from './leader.js';
import { leap } from './leap.js';
import { mightyBlow } from './mighty-blow.js';
import { multipleBlock } from './multiple-block.js';
import { nervesOfSteel } from './nerves-of-steel.js';
import { nurglesRot } from './nurgles-rot.js';
import { pass } from './pass.js';
import { passBlock } from './pass-block.js';
import { pilingOn } from './piling-on.js';
import { prehensileTail } from './prehensile-tail.js';
import { pro } from './pro.js';
import { razorSharpClaws } from './razor-sharp-claws.js';
import { reallyStupid } from './really-stupid.js';
import { regeneration } from './regeneration.js';
import { rightStuff } from './right-stuff.js';
import { safeThrow } from './safe-throw.js';
import { shadowing } from './shadowing.js';
import { sideStep } from './side-step.js';
import type { Skill } from './skill.js';
import { spikes } from './spikes.js';
import { sprint } from './sprint.js';
import { standFirm } from './stand-firm.js';
import { stripBall } from './strip-ball.js';
import { strongArm } from './strong-arm.js';
import { stunty } from './stunty.js';
import { sureFeet } from './sure-feet.js';
import { sureHands } from './sure-hands.js';
import { tackle } from './tackle.js';
import { takeRoot } from './take-root.js';
import { tentacles } from './tentacles.js';
import { thickSkull } from './thick-skull.js';
import { throwTeamMate } from './throw-team-mate.js';
import { twoHeads } from './two-heads.js';
import { veryLongLegs } from './very-long-legs.js';
import { wildAnimal } from './wild-animal.js';

export const BASE_SKILLS: readonly Skill[] = [
  accurate,
  alwaysHungry,
  bigGuy,
  bigHand,
  block,
  bloodLust,
  boneHead,
  breakTackle,
  catchSkill,
  claw,
  dauntless,
  dirtyPlayer,
  divingCatch,
  divingTackle,
  dodge,
  dumpOff,
  extraArms,
  foulAppearance,
  frenzy,
  guard,
  hailMaryPass,
  horns,
  hypnoticGaze,
  jumpUp,
  kick,
  leader,
  leap,
  mightyBlow,
  multipleBlock,
  nervesOfSteel,
  nurglesRot,
  pass,
  passBlock,
  pilingOn,
  prehensileTail,
  pro,
  razorSharpClaws,
  reallyStupid,
  regeneration,
  rightStuff,
  safeThrow,
  shadowing,
  sideStep,
  spikes,
  sprint,
  standFirm,
  stripBall,
  strongArm,
  stunty,
  sureFeet,
  sureHands,
  tackle,
  takeRoot,
  tentacles,
  thickSkull,
  throwTeamMate,
  twoHeads,
  veryLongLegs,
  wildAnimal,
];
