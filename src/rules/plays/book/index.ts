// Made by `npm run generate` from the JSON files in this folder.
import blitzkriegPlay from './blitzkrieg.json' with { type: 'json' };
import bloodlustPlay from './bloodlust.json' with { type: 'json' };
import crackTheWhipPlay from './crack-the-whip.json' with { type: 'json' };
import custardPiePlay from './custard-pie.json' with { type: 'json' };
import getEmLadsPlay from './get-em-lads.json' with { type: 'json' };
import grasshopperPlay from './grasshopper.json' with { type: 'json' };
import hideTheBallPlay from './hide-the-ball.json' with { type: 'json' };
import intensiveTrainingPlay from './intensive-training.json' with { type: 'json' };
import lowBlowPlay from './low-blow.json' with { type: 'json' };
import optionPlayPlay from './option-play.json' with { type: 'json' };
import soteksHammerPlay from './soteks-hammer.json' with { type: 'json' };
import theWallPlay from './the-wall.json' with { type: 'json' };
import trainingRegimenPlay from './training-regimen.json' with { type: 'json' };
import whooooopsPlay from './whooooops.json' with { type: 'json' };

export const WRITTEN_PLAYS: readonly unknown[] = [
  blitzkriegPlay,
  bloodlustPlay,
  crackTheWhipPlay,
  custardPiePlay,
  getEmLadsPlay,
  grasshopperPlay,
  hideTheBallPlay,
  intensiveTrainingPlay,
  lowBlowPlay,
  optionPlayPlay,
  soteksHammerPlay,
  theWallPlay,
  trainingRegimenPlay,
  whooooopsPlay,
];
