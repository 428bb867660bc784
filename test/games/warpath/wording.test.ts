import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { newGame, pagesOf, Playthrough } from '../../../src/engine';
import { compileDiary, markdownOf, markdownOfPost } from '../../../src/files';
import { playScripted } from '../../../src/forecast/scripted';
import {
  battleOf,
  chaptersOf,
  DEFAULT_TABLES,
  figuresIn,
  FRONTIER_LABELS,
  Names,
  phasesIn,
  questionsOf,
  reworded,
  ROMAN_BRITAIN,
  recast,
  sceneryList,
  tableFor,
  tableIn,
  templatesIn,
  USUAL_KIT,
  warpath,
  whyAsked,
} from '../../../src/games/warpath';
import { chronicleOf, IS_LONG } from '../whole-games';
import { FRONTIER_WORD } from './frontier-word';
import { engaged, fightsIn } from './tabletop/fights';
import { playWatched } from './watch';

const scenario = warpath.schemas.scenario.parse(
  JSON.parse(readFileSync('public/scenarios/britannia-60.json', 'utf8')).scenario,
);
const textOf = ({ name, when, rows }) => [name, when, ...rows.map(({ text }) => text)];

function expectRoman(lines) {
  expect(lines.length).toBeGreaterThan(0);
  expect([...new Set(lines)].filter((line) => FRONTIER_WORD.test(line))).toEqual([]);
}

describe('Britannia has no frontier word', () => {
  it.each(
    Object.entries({
      'rule book': chaptersOf(scenario).flatMap(({ title, rules }) => [title, ...rules.flat()]),
      phases: phasesIn(scenario).map(({ name }) => name),
      figures: Object.values(figuresIn(scenario)).map(({ label }) => label),
      tables: Object.values(scenario.tables).flatMap(textOf),
      'usual tables': Object.values(DEFAULT_TABLES).flatMap((one) =>
        textOf(tableIn(scenario, one)),
      ),
      options: templatesIn(scenario).flatMap(({ title, options }) => [
        title,
        ...options.map(({ text }) => text),
      ]),
    }),
  )('in its %s', (_, lines) => expectRoman(lines));

  it.each([
    ['as umpire', undefined],
    ['in command', null],
    ['leading the Iceni', 'village-1'],
  ])('in its questions or chronicle, %s', (_, nation) => {
    const lines = [];
    for (let seed = 0; seed < 5; seed++) {
      const houseRules = { idleColumnsReturn: true, tempers: true };
      const runner = newGame(warpath, `wording ${seed}`, { ...scenario, houseRules });
      const { state, journal } = runner;
      if (nation !== undefined) runner.command({ type: 'take-seat', nation, fog: true });
      playWatched(runner, {
        reply: (question) => {
          lines.push(whyAsked(new Names(state, journal), question), ...warpath.summarise(state));
          return { by: 'app' };
        },
      });
      lines.push(
        ...questionsOf(state).map(({ name }) => name),
        ...state.places.flatMap((place) => textOf(tableFor(state, place, 'message'))),
        ...chronicleOf(warpath, runner),
      );
    }
    expectRoman(lines);
  });
});

it('dates a day by the scenario’s months and era', () => {
  expect(warpath.nameOfTurn({ scenario }, 31)).toBe('Day 31 · 1 Iulius AUC 813');
});

it.each([
  ['The Crown wins. GHQ is asked by a fort.', 'Rome wins. The governor is asked by an outpost.'],
  ['Regulars in a regular column', 'Legionaries in a legionary vexillation'],
  ['Days for the Nations, or two companies', 'Days for the Britons, or two detachments'],
  ['A fort’s comfort, fortified', 'An outpost’s comfort, fortified'],
  ['Villages and settlements', '$& villages and towns'],
])('rewords “%s”', (usual, own) => {
  const labels = { ...scenario.labels, fort: 'outpost', village: '$& village' };
  expect(reworded({ labels }, usual)).toBe(own);
});

it('leaves the frontier’s own prose alone', () => {
  const text = 'The Nations, a nation, Native nations, GHQ and two companies of Regulars.';
  expect(reworded({ labels: FRONTIER_LABELS }, text)).toBe(text);
});

describe('a generated Roman Britain has no frontier word under the command rules', () => {
  const roman = recast(warpath.generate('rome', 'grid=hex'), ROMAN_BRITAIN);
  const stringsIn = (thing) =>
    typeof thing === 'string' ? [thing] : Object.values(thing ?? {}).flatMap(stringsIn);

  it.each(['crown', 'nations'])(
    'in its book, chronicle, questions or post, for %s',
    async (seat) => {
      const scripting = await warpath.scripting();
      const figures = { ...roman.figures, ...(!IS_LONG && { winter: 25 }) };
      const play = Playthrough.begin(warpath, 'rome', { ...roman, figures });
      play.command(scripting.arrange(play.state, { seat, enemy: 'cunning' }));
      playScripted(play, { scripting, newPlayer: scripting.players.careful });
      const { state, journal } = play;
      const diarist = await warpath.diarist();
      const diary = await compileDiary(play, 'A war', diarist);
      const post = diarist.postOf({
        ...diary,
        from: 0,
        to: state.turn,
        isShort: false,
        hasHindsight: true,
      });
      const pages = pagesOf(
        chaptersOf(state.scenario),
        warpath.ruleSetSpecOf(state.scenario),
        state.scenario,
        'day',
      );
      const lines = [
        ...pages.flatMap(({ title, rules, tables }) => [
          title,
          ...rules.map(([, text]) => text),
          ...tables.flatMap(textOf),
        ]),
        ...markdownOf(diary).split('\n'),
        ...markdownOfPost(post).split('\n'),
        ...journal.flatMap(({ modifiers = [] }) => modifiers.map(({ name }) => name)),
      ];
      expectRoman(lines);
      expect(
        lines.filter(
          (line) => /\bsquares?\b|diagonal|\ba [aeiou]\w{3}/.test(line) && !/\ba u/.test(line),
        ),
      ).toEqual([]);
    },
  );

  it('in its briefings', () => {
    const lines = [];
    for (const seed of ['1', '2', '3'])
      for (const play of fightsIn(seed, roman)) {
        const { parts, conditions, verdict, table } = battleOf(engaged(play), USUAL_KIT, 0);
        lines.push(
          ...stringsIn([
            parts.map(({ aim, deployment }) => [aim, deployment]),
            conditions,
            verdict,
            sceneryList(table),
          ]).filter((line) => line.includes(' ')),
        );
      }
    expectRoman(lines);
  });
});
