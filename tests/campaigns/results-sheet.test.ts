import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeSheet } from '../../src/campaigns/spreadsheets/decode.js';
import { readEntrants } from '../../src/campaigns/spreadsheets/entrants.js';
import { readResults } from '../../src/campaigns/spreadsheets/results.js';
import { writeSheet } from '../../src/campaigns/spreadsheets/write.js';
import { RACES } from '../../src/rules/teams/races.js';

const HEADINGS = ['Round', 'Home', 'Away', 'Home touchdowns', 'Away touchdowns', 'Home casualties', 'Away casualties'];
const read = (line) => readResults(`${HEADINGS}\n${line}`);
const fault = (row, column, words) => ({ row, column, detail: expect.stringMatching(words) });
const game = (home, away, homeTouchdowns, awayTouchdowns, more) => ({
  row: 2,
  home,
  away,
  homeTouchdowns,
  awayTouchdowns,
  ...more,
});

describe('reading results', () => {
  test.each([
    'Home,Away,Home TD,Away TD\nAl,Bo,2,1',
    'Coach 1;TD 1;TD 2;Coach 2\nAl;2;1;Bo',
    'Team A,Team A Score,Team B,Team B Score\nAl,2,Bo,1',
    'home_team,away_team,homeScore,awayScore\nAl,Bo,2.0,1.0',
    'Table,Player,TDs,Player,TDs\n7,Al,2,Bo,1',
    'Home,Score,Score,Away\nAl,2,1,Bo',
    'Away,Score,Home,Score\nBo,1,Al,2',
  ])('%j', (text) => {
    expect(readResults(text).rows).toEqual([game('Al', 'Bo', 2, 1)]);
  });

  test.each([
    ['R3,Al,Bo,0,0,0,4', game('Al', 'Bo', 0, 0, { round: 3, homeCasualties: 0, awayCasualties: 4 })],
    [',Al,Bo,,,,', game('Al', 'Bo', null, null)],
    [',Al,Bo,-,-', game('Al', 'Bo', null, null)],
    [',Al,BYE,,', game('Al', null, null, null)],
    [',Al,(bye),2,', game('Al', null, null, null)],
    [',Bye,Bo,0,2,0,1', game('Bo', null, 2, 0, { homeCasualties: 1, awayCasualties: 0 })],
    [',Al,Bye Bye Birdies,1,0', game('Al', 'Bye Bye Birdies', 1, 0)],
  ])('%s', (line, row) => {
    expect(read(line).rows).toEqual([row]);
  });

  test.each([
    ['1,Al,Bo,2,', 'Away touchdowns', /Only one score/],
    ['1,Al,Bo,,0', 'Home touchdowns', /Only one score/],
    ['1,Al,Bo,,,2,0', 'Home touchdowns', /casualties but no score/],
    ['1,Al,Bo,-1,0', 'Home touchdowns', /"-1".*0 to 99/],
    ['1,Al,Bo,1,1.5', 'Away touchdowns', /"1.5"/],
    ['1,Al,Bo,1,1,100,0', 'Home casualties', /"100"/],
    ['Final,Al,Bo,1,0', 'Round', /"Final"/],
    ['1,Al,,1,0', 'Away', /write BYE/],
    ['1,BYE,BYE', 'Away', /Both sides/],
    ['1,Al,Al,1,0', 'Away', /itself/],
    ['1,al@example.org,Bo,1,0', 'Home', /^[^@]*e-mail address[^@]*$/],
  ])('%s is refused', (line, column, words) => {
    expect(read(line)).toMatchObject({ rows: [], errors: [fault(2, column, words)] });
  });

  test('a row that names a round heads the games under it', () => {
    const { rows } = readResults('Round 1\nHome,Away,TD,TD\nAl,Bo,1,0\n\nRound 2,,,\nHome,Away,TD,TD\nBo,Al,2,2');
    expect(rows).toEqual([game('Al', 'Bo', 1, 0, { row: 3, round: 1 }), game('Bo', 'Al', 2, 2, { row: 7, round: 2 })]);
  });

  test('rival columns are named until the caller chooses', () => {
    const text = 'Home Coach,Home Team,Away Coach,Away Team,TD,TD\nAl,Reds,Bo,Blues,2,1';
    expect(readResults(text).errors).toEqual([
      fault(1, 'Home Coach', /homeColumn/),
      fault(1, 'Away Coach', /awayColumn/),
    ]);
    expect(readResults(text, { home: 'Home Team', away: 'D' }).rows).toEqual([game('Reds', 'Blues', 2, 1)]);
  });

  test.each([
    ['Home,Away,Score\nAl,Bo,2-1', {}, 'Score', /homeTouchdownsColumn and awayTouchdownsColumn/],
    ['Home,Away,Home TD\nAl,Bo,2', {}, null, /awayTouchdownsColumn/],
    ['Home,Away,TD,TD,Home Cas\nAl,Bo,2,1,1', {}, null, /awayCasualtiesColumn/],
    ['Home,Away,TD,TD\nAl,Bo,2,1', { homeTouchdowns: 'C', awayTouchdowns: 'C' }, 'TD', /name one column/],
  ])('%j leaves a side without a column', (text, columns, column, words) => {
    expect(readResults(text, columns)).toMatchObject({ rows: [], errors: [fault(1, column, words)] });
  });
});

describe('writing', () => {
  test('a byte-order mark, CRLF, bare numbers and empty nulls', () => {
    expect(writeSheet(['Team', 'Net', 'Note'], [['Zoë, "Z"', -2, null]])).toBe(
      '\uFEFFTeam,Net,Note\r\n"Zoë, ""Z""",-2,\r\n',
    );
  });

  test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t=1', '\r=1', '＝1', 'a;=1', 'a;"=1', 'a\n=1'])(
    '%j starts no formula, whichever delimiter the spreadsheet expects',
    (text) => {
      const sheet = writeSheet(['a', text], [[1, text]]);
      expect(sheet.split(/[,;\t\r\n]/).filter((cell) => /^[" ]*[-=+@＝]/.test(cell))).toEqual([]);
      expect(parse(sheet, { bom: true })[1][1].replaceAll("'", '')).toBe(text);
    },
  );

  test('our export reads back, whatever the names and the other columns', () => {
    const name = fc.string({ unit: fc.constantFrom(...`ab=+-'",;|é🏈`), maxLength: 6 }).map((text) => `${text}x`);
    fc.assert(
      fc.property(name, name, (home, other) => {
        const away = `${other}y`;
        const sheet = writeSheet(
          [...HEADINGS, 'Home coach', 'Away coach', 'Home score', 'Kind'],
          [
            [1, home, away, 2, 1, 0, 3, 'Al', 'Bo', 3, 'played'],
            [2, away, 'BYE', null, null, null, null, 'Bo', null, 3, 'bye'],
          ],
        );
        expect(readResults(decodeSheet(Buffer.from(sheet))).rows).toEqual([
          game(home, away, 2, 1, { round: 1, homeCasualties: 0, awayCasualties: 3 }),
          game(away, null, null, null, { row: 3, round: 2 }),
        ]);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

test('any file gives rows or errors, and never an e-mail address', () => {
  const pieces = [
    ...',,,;\t\n\n\r" \'1',
    'sep=',
    'Coach',
    'Team',
    'Race',
    'Orc',
    'Home',
    'TD',
    'BYE',
    ' al@example.org ',
    '\uD800',
  ];
  const soup = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: 'max' });
  const top = fc.constantFrom('', 'Coach,Team\n', 'Home;Away;TD;TD\n');
  const file = fc.oneof(
    fc.uint8Array().map(decodeSheet),
    fc.tuple(top, soup).map((parts) => parts.join('')),
  );
  fc.assert(
    fc.property(file, fc.option(soup, { nil: undefined, freq: 2 }), (text, heading) => {
      for (const reading of [readEntrants(text, RACES, { coach: heading }), readResults(text, { home: heading })]) {
        expect(reading.rows.length + reading.errors.length).toBeGreaterThan(0);
        expect(JSON.stringify(reading)).not.toContain('example.org');
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
