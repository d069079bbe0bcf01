import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { nafReport } from '../../src/campaigns/naf.js';
import { RACES } from '../../src/rules/teams/races.js';

const side = (coach, race) => ({ coach, race, rating: 60, touchdowns: 0, casualties: 0 });
const game = (...sides) => ({ playedAt: new Date('2026-03-07T09:05:59Z'), sides });
const parsed = (xml) => new XMLParser({ isArray: (name) => ['coach', 'game'].includes(name) }).parse(xml).nafReport;

test('the file has its elements in order', () => {
  const xml = nafReport('Olga', [
    game(
      {
        coach: { name: 'Al', nafName: 'al77', nafNumber: 1234 },
        race: 'khemri',
        rating: 75,
        touchdowns: 2,
        casualties: 3,
      },
      side({ name: 'Bo' }, 'orc'),
    ),
  ]);
  expect(xml.replace(/\n */g, '')).toBe(
    [
      '<?xml version="1.0" encoding="UTF-8"?><nafReport><organiser>Olga</organiser><coaches>',
      '<coach><name>al77</name><number>1234</number><team>Tomb Kings</team></coach>',
      '<coach><name>Non-NAF</name><number>9</number><team>Orc</team></coach></coaches>',
      '<game><timeStamp>2026-03-07 09:05</timeStamp>',
      '<playerRecord><name>al77</name><number>1234</number><teamRating>75</teamRating>',
      '<touchDowns>2</touchDowns><badlyHurt>3</badlyHurt></playerRecord>',
      '<playerRecord><name>Non-NAF</name><number>9</number><teamRating>60</teamRating>',
      '<touchDowns>0</touchDowns><badlyHurt>0</badlyHurt></playerRecord></game></nafReport>',
    ].join(''),
  );
});

test('each member is listed once, and non-members share one coach', () => {
  const al = side({ name: 'Al', nafNumber: 1 }, 'human');
  const others = [
    side({ name: 'Bo' }, 'orc'),
    side({ name: 'Cy', nafName: 'cy' }, 'elf'),
    side({ name: 'Di', nafNumber: 9 }, 'orc'),
  ];
  const report = parsed(
    nafReport(
      'Olga',
      others.map((other) => game(al, other)),
    ),
  );
  expect(report.coaches.coach).toEqual([
    { name: 'Al', number: 1, team: 'Human' },
    { name: 'Non-NAF', number: 9, team: 'Multiple Races' },
  ]);
  expect(report.game.map(({ playerRecord }) => playerRecord[1].name)).toEqual(['Non-NAF', 'Non-NAF', 'Non-NAF']);
});

test('every race has its NAF name', () => {
  const sides = RACES.map(({ id }, place) => side({ name: id, nafNumber: 100 + place }, id));
  const { coaches } = parsed(
    nafReport(
      'Olga',
      sides.map((one) => game(one, sides[0])),
    ),
  );
  expect(coaches.coach.map(({ team }) => team).join()).toBe(
    'Amazon,Chaos Chosen,Chaos Dwarf,Dark Elf,Dwarf,Elf Union,Goblin,Halfling,High Elf,Human,Tomb Kings,Lizardmen,' +
      'Necromantic Horror,Norse,Nurgle,Ogre,Orc,Skaven,Shambling Undead,Vampire,Wood Elf',
  );
});

test('text stays text, and characters that XML forbids are replaced', () => {
  const name = `</name><!-- &amp; ]]> "Zoë's" 🏈`;
  const one = side({ name, nafNumber: 1 }, 'orc');
  const xml = nafReport('a\0b\x1Bc\uFFFFd\uD800e', [game(one, one)]);
  expect(XMLValidator.validate(xml)).toBe(true);
  expect(parsed(xml)).toMatchObject({ organiser: 'a\uFFFDb\uFFFDc\uFFFDd\uFFFDe', coaches: { coach: [{ name }] } });
});

test('a report without games is still a document', () => {
  expect(parsed(nafReport('Olga', []))).toEqual({ organiser: 'Olga', coaches: '' });
});
