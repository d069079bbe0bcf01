import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { decodeSheet } from '../../src/campaigns/spreadsheets/decode.js';
import { readEntrants } from '../../src/campaigns/spreadsheets/entrants.js';
import { RACES } from '../../src/rules/teams/races.js';

const read = (text, columns) => readEntrants(text, RACES, columns);
const fault = (row, column, words) => ({ row, column, detail: expect.stringMatching(words) });

const SHEET = 'Coach,Team Name,Race\nZoë,Œil d’Or,Orcs\nBo,,dwarves\n';
const entrantsAt = (first, second) => [
  { row: first, coach: 'Zoë', teamName: 'Œil d’Or', race: 'orc' },
  { row: second, coach: 'Bo', race: 'dwarf' },
];

describe('as organisers save it', () => {
  test.each([
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', false],
    ['utf-16le', true],
    ['utf-16be', false],
    ['utf-16be', true],
    ['windows-1252', false],
  ])('%s, with a byte-order mark: %s', (encoding, addBOM) => {
    expect(decodeSheet(new Uint8Array(iconv.encode(SHEET, encoding, { addBOM })))).toBe(SHEET);
  });

  test.each([
    ['plain', SHEET, 2, 3],
    ['semicolons', SHEET.replaceAll(',', ';'), 2, 3],
    ['tabs', SHEET.replaceAll(',', '\t'), 2, 3],
    ['a sep= line', `sep=:\r\n${SHEET.replaceAll(',', ':')}`, 2, 3],
    ['all quoted', SHEET.replace(/^.+$/gm, (line) => `"${line.replaceAll(',', '","')}"`), 2, 3],
    ['all quoted, with tabs', SHEET.replace(/^.+$/gm, (line) => `"${line.replaceAll(',', '"\t"')}"`), 2, 3],
    ['stray spaces', SHEET.replace(/[,\n]/g, ' \u00A0$& '), 2, 3],
    ['mixed line ends', SHEET.replace('\n', '\r').replace('\n', '\r\n'), 2, 3],
    ['titles with commas over semicolons', `Cup, Leeds, May\nCoach\n\n${SHEET.replaceAll(',', ';')}`, 5, 6],
    ['blank rows', SHEET.replace('Bo', '\n,,\nBo'), 2, 5],
    ['repeated headings', SHEET.replace('Bo', 'Coach,Team Name,Race\nBo'), 2, 4],
    ['a cell of two lines', SHEET.replace('Œil d’Or', '"Œil\nd’Or"'), 2, 3],
    ['more blank rows at the end than the limit', SHEET + ',,\n'.repeat(20_000), 2, 3],
  ])('%s', (_, text, first, second) => {
    expect(read(text)).toMatchObject({ errors: [], rows: entrantsAt(first, second) });
  });

  test.each([
    ['', 1, /empty/],
    ['Coach,Race\n', 1, /Nothing is listed/],
    ['Al,Orc\nBo,Elf', 1, /No known heading/],
    ['PK\x03\x04', 1, /Save the sheet as CSV/],
    ['Coach,Race\nAl,Orc\n"Bo,Elf\n', 3, /quotation mark/],
    ['Coach,Race\n"Al,Orc\n"Bo",Elf\n', 2, /quotation mark/],
    ['Race,Coach\nOrc,Smith, Al', 2, /more cells than headings/],
  ])('%j is refused', (text, row, words) => {
    expect(read(text)).toMatchObject({ rows: [], errors: [fault(row, null, words)] });
  });

  test('a file may have 10,000 rows and 256 columns', () => {
    expect(read(`Coach,Race${'\nAl,Orc'.repeat(9_999)}`).rows).toHaveLength(9_999);
    expect(read(`Coach,Race${'\nAl,Orc'.repeat(10_000)}`).errors).toEqual([fault(10_001, null, /10000 rows/)]);
    expect(read(`Coach,Race${',x'.repeat(254)}\nAl,Orc`).errors).toEqual([]);
    expect(read(`Coach,Race${',x'.repeat(255)}\nAl,Orc`).errors).toEqual([fault(1, null, /256 columns/)]);
  });
});

describe('columns', () => {
  test('every field is found among other columns, and the reading says where', () => {
    expect(read('Paid,PLAYER,team_name,Race (final),NAF Name,NAF #,ID\nyes,Al,Reds,Orc,al77,"12,345",007')).toEqual({
      errors: [],
      rows: [
        { row: 2, coach: 'Al', teamName: 'Reds', race: 'orc', nafName: 'al77', nafNumber: 12345, externalId: '007' },
      ],
      columns: [
        { heading: 'Paid', meaning: null },
        { heading: 'PLAYER', meaning: 'coach' },
        { heading: 'team_name', meaning: 'teamName' },
        { heading: 'Race (final)', meaning: 'race' },
        { heading: 'NAF Name', meaning: 'nafName' },
        { heading: 'NAF #', meaning: 'nafNumber' },
        { heading: 'ID', meaning: 'externalId' },
      ],
    });
  });

  test.each([
    ['Coach,Team\nAl,Orcs', {}],
    ['Coach,Team,Race\nAl,Reds,Orcs', { teamName: 'Reds' }],
    ['Coach,Team,Team Name\nAl,Orcs,Reds', { teamName: 'Reds' }],
    ['Coach,Team,Team Name,Race\nAl,Leeds Club,Reds,Orcs', { teamName: 'Reds' }],
  ])('Team is clear in %j', (text, more) => {
    expect(read(text).rows).toEqual([{ row: 2, coach: 'Al', race: 'orc', ...more }]);
  });

  test('Team with both races and names is doubted once, until raceColumn settles it', () => {
    const text = 'Coach,Team\nAl,Orcs\nBo,Reds';
    expect(read(text)).toMatchObject({ rows: [], errors: [fault(1, 'Team', /"Orcs".*"Reds".*raceColumn/)] });
    expect(read(text, { race: 'team' })).toMatchObject({
      rows: [{ race: 'orc' }],
      errors: [fault(3, 'Team', /"Reds"/)],
    });
  });

  test('Team full of races beside Race is a second candidate', () => {
    const text = 'Coach,Team,Race\nAl,Orcs,Human';
    expect(read(text).errors).toEqual([fault(1, 'Team', /raceColumn/)]);
    expect(read(text, { race: 'Race' }).rows).toEqual([{ row: 2, coach: 'Al', race: 'human' }]);
    expect(read(text, { teamName: 'Team' }).rows).toEqual([{ row: 2, coach: 'Al', teamName: 'Orcs', race: 'human' }]);
  });

  test('two candidates are named, and a heading or a letter settles it', () => {
    const text = 'Coach,Player,Race\nAl,Bo,Orc';
    expect(read(text).errors).toEqual([
      fault(1, 'Coach', /"Coach" \(column A\) or "Player" \(column B\).*coachColumn/),
    ]);
    expect(read(text, { coach: 'Player' }).rows[0].coach).toBe('Bo');
    expect(read(text, { coach: 'A' }).rows[0].coach).toBe('Al');
    expect(read(text, { coach: 'Boss' }).errors).toEqual([fault(1, null, /coachColumn is "Boss".*"Player"/)]);
  });

  test('headings in another language can be named, and a column switched off', () => {
    const { rows } = read('Turnier\nSpieler;Volk;NAF\nAl;Orc;ja', { coach: 'Spieler', race: 'Volk', nafNumber: '' });
    expect(rows).toEqual([{ row: 3, coach: 'Al', race: 'orc' }]);
  });

  test('a missing column is named', () => {
    expect(read('Coach,Team\nAl,Reds').errors).toEqual([fault(1, null, /No column holds the race.*raceColumn/)]);
  });
});

describe('cells', () => {
  const race = (typed) => read(`Coach,Race\nAl,${typed}`);

  test('every race is read by its id and its name', () => {
    for (const { id, name } of RACES) for (const typed of [id, name]) expect(race(typed).rows[0].race).toBe(id);
  });

  test.each([
    ['ORCS', 'orc'],
    ['Dwarfs', 'dwarf'],
    ['chaos dwarves', 'chaos-dwarf'],
    ['Woodelves', 'wood-elf'],
    ['Elven Union', 'elf'],
    ['Tomb Kings', 'khemri'],
    ['Lizardmen', 'lizardman'],
    ['Nurgle', 'nurgles-rotters'],
    ['Nurgle’s Rotters', 'nurgles-rotters'],
    ['Chaos Chosen', 'chaos'],
    ['Necromantic Horrors', 'necromantic'],
    ['Shambling Undead team', 'undead'],
  ])('%s is %s', (typed, id) => {
    expect(race(typed).rows[0].race).toBe(id);
  });

  test.each([
    ['Elves', /Dark Elf, Elf, High Elf or Wood Elf/],
    ['Chaos Dwarves?', /undecided.*Chaos Dwarf/],
    ['Orc/Goblin', /not a race.*Amazon/],
    ['Black Orcs', /not a race/],
    ['Chaos Renegades', /not a race/],
    ['', /missing/],
  ])('%j is not guessed', (typed, words) => {
    expect(race(typed)).toMatchObject({ rows: [], errors: [fault(2, 'Race', words)] });
  });

  test('each bad row has its errors, and good rows are still read', () => {
    const { rows, errors } = read(
      `Coach,Race,NAF Nr,ID\n,Orc,soon\nAl,Orc,n/a,1\nBo,Orc,0,1\n${'x'.repeat(101)},Orc\nCy,Orc,#42.0`,
    );
    expect(rows).toEqual([
      { row: 3, coach: 'Al', race: 'orc', externalId: '1' },
      { row: 6, coach: 'Cy', race: 'orc', nafNumber: 42 },
    ]);
    expect(errors).toEqual([
      fault(2, 'Coach', /missing/),
      fault(2, 'NAF Nr', /"soon".*whole number/),
      fault(4, 'ID', /Row 3/),
      fault(5, 'Coach', /100 characters/),
    ]);
  });

  test('an e-mail address comes out of no cell, heading or parameter', () => {
    const sheet = [
      ['Coach', 'Team', 'Race', 'NAF Name', 'NAF Number', 'ID', 'Email'],
      ['Al', 'Reds', 'Orc', 'al', '1', '1', 'al@example.org'],
    ];
    for (const address of ['al@mail.1.example.org', 'Al <al@example.org>', '"al@example.org']) {
      for (let cell = 0; cell < 14; cell++) {
        const text = sheet
          .map((cells, row) => cells.map((value, at) => (row * 7 + at === cell ? address : value)))
          .join('\n');
        for (const columns of [{}, { coach: 'Email' }, { race: address }]) {
          expect(JSON.stringify(read(text, columns))).not.toMatch(/@|example/);
        }
      }
    }
    expect(JSON.stringify(read('Coach,Team\nAl,Orc\nBo,bo@example.org'))).not.toMatch(/@|example/);
  });

  test('accents are composed, and a pile of them is cut to sixteen', () => {
    const { rows } = read(`Coach,Race\nZoe\u0308,Orc\nx${'\u0316'.repeat(5000)},Orc`);
    expect(rows.map(({ coach }) => coach)).toEqual(['Zo\u00EB', `x${'\u0316'.repeat(16)}`]);
  });

  test('a name may hold an at sign or a quotation mark', () => {
    expect(read('Coach,Team Name,Race\nAl "Axe" Li,P@in Train,Orc').rows).toMatchObject([
      { coach: 'Al "Axe" Li', teamName: 'P@in Train' },
    ]);
  });
});
