import { XMLBuilder } from 'fast-xml-parser';
import { RACES } from '../rules/teams/races.js';

export interface NafSide {
  coach: { name: string; nafName?: string; nafNumber?: number };
  /** Our id for the race. */
  race: string;
  rating: number;
  touchdowns: number;
  /** Those that this side caused. */
  casualties: number;
}

export interface NafGame {
  playedAt: Date;
  sides: readonly [NafSide, NafSide];
}

/** The one coach whom the NAF keeps for all who are not members. */
const NON_MEMBER = { name: 'Non-NAF', number: 9 };

/** The races that the NAF knows by another name. */
const NAF_RACES = new Map([
  ['chaos', 'Chaos Chosen'],
  ['elf', 'Elf Union'],
  ['khemri', 'Tomb Kings'],
  ['lizardman', 'Lizardmen'],
  ['necromantic', 'Necromantic Horror'],
  ['nurgles-rotters', 'Nurgle'],
  ['undead', 'Shambling Undead'],
]);

/** XML 1.0 cannot hold these, even escaped. */
const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** The results file that a tournament uploads to the NAF. The caller leaves out byes and unplayed forfeits. */
export function nafReport(organiser: string, games: readonly NafGame[]): string {
  const coaches = new Map<number, { name: string; number: number; team: string }>();
  const record = (side: NafSide) => {
    const member = memberOf(side);
    const team = raceName(side.race);
    const coach = coaches.get(member.number) ?? { ...member, team };
    coaches.set(coach.number, coach.team === team ? coach : { ...coach, team: 'Multiple Races' });
    const { name, number } = coach;
    return { name, number, teamRating: side.rating, touchDowns: side.touchdowns, badlyHurt: side.casualties };
  };
  const game = games.map(({ playedAt, sides }) => ({
    timeStamp: playedAt.toISOString().slice(0, 16).replace('T', ' '),
    playerRecord: sides.map(record),
  }));

  const report = { nafReport: { organiser, coaches: { coach: [...coaches.values()] }, game } };
  const xml: string = new XMLBuilder({ format: true }).build(report);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml.replace(NOT_XML, '\uFFFD')}`;
}

function memberOf({ coach }: NafSide): { name: string; number: number } {
  if (!coach.nafNumber || coach.nafNumber === NON_MEMBER.number) return NON_MEMBER;
  return { name: coach.nafName || coach.name, number: coach.nafNumber };
}

function raceName(id: string): string {
  return NAF_RACES.get(id) ?? RACES.find((race) => race.id === id)?.name ?? id;
}
