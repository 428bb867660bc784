import { describe, expect, it } from 'vitest';
import { playOn, Playthrough, wordsIn } from '../../src/engine';
import { compileDiary, markdownOf, markdownOfPost } from '../../src/files';
import { warpath } from '../../src/games/warpath';
import { finished, winterWith } from '../games/warpath/seasons/wars';
import { IS_LONG } from '../games/whole-games';

const diarist = await warpath.diarist();

async function postOn(play, wanted = {}) {
  const asked = { from: 0, to: play.state.turn, isShort: false, hasHindsight: true, ...wanted };
  const diary = await compileDiary(play, 'A war', diarist, asked);
  const post = diarist.postOf({ ...diary, ...asked });
  return {
    post,
    diary,
    text: markdownOfPost({
      ...post,
      sections: post.sections.filter(({ isOptional }) => !isOptional),
    }),
  };
}

const SEAT = { rules: 'command', seat: { nation: null, fog: true } };
const SEEDS = Array.from({ length: IS_LONG ? 60 : 3 }, (_, index) => String(index + 1));
const numbersIn = (text) =>
  (text.match(/\b\d+\b(?! (September|October|November))/g) ?? []).map(Number);

it.each(SEEDS)('the post of campaign %s agrees with its journal', async (seed) => {
  const play = finished(seed, Number(seed) % 3 === 0 ? SEAT : undefined);
  const { journal, state } = play;
  const { post, diary, text } = await postOn(play);
  const fights = journal.filter(({ type }) => type === 'fight');
  const story = post.sections
    .filter(({ id }) => id.startsWith('thread'))
    .flatMap(({ blocks }) => blocks);

  // Every fight once, with its own return, and no figure in its paragraph but its own.
  const returnOf = ({ nations, crown }) =>
    JSON.stringify(
      [...nations.units, ...crown.units].map(({ name, men, lost }) => [name, men, lost]),
    );
  const tables = story.flatMap((block, index) => (block.type === 'table' ? [index] : []));
  const returns = tables.map((index) =>
    JSON.stringify(story[index].rows.map((row) => row.slice(1))),
  );
  expect(returns.toSorted()).toEqual(
    fights
      .filter(({ crown, nations }) => crown.losses + nations.losses > 0)
      .map(returnOf)
      .toSorted(),
  );
  const partiesOut = journal.map(({ setsOutWith }) => setsOutWith);
  tables.forEach((index, nth) => {
    const { crown, nations } = fights.find((fight) => returnOf(fight) === returns[nth]);
    const told = numbersIn(story[index - 1].text);
    expect(told).toEqual(
      expect.arrayContaining(
        [crown.men, nations.men, crown.losses, nations.losses].filter(Boolean),
      ),
    );
    expect(
      told.filter(
        (figure) =>
          ![crown.men, nations.men, crown.losses, nations.losses, ...partiesOut].includes(figure),
      ),
    ).toEqual([]);
  });

  // A place is said to have burned only if it did.
  const burned = state.places.filter(({ name }) =>
    [
      `${name} was burned`,
      `end of ${name}`,
      `${name} was ashes`,
      `${name} went up`,
      `torch to ${name}`,
    ].some((words) => text.includes(words)),
  );
  expect(burned.map(({ id }) => id)).toEqual(
    state.places.filter(({ status }) => status === 'burned').map(({ id }) => id),
  );

  // Every name within a sentence is one that the campaign has.
  const known = JSON.stringify([state.scenario, journal, 'September October November I']);
  const prose = story
    .flatMap(({ type, text: words }) => (type === 'paragraph' ? words : []))
    .join(' ');
  expect(
    (prose.match(/(?<=[a-z,] )\p{Lu}\p{L}*/gu) ?? []).filter((name) => !known.includes(name)),
  ).toEqual([]);
  expect(text).not.toMatch(/undefined|NaN|a force unknown|\b(force|village|settlement)-\d/);

  const short = (await postOn(play, { isShort: true })).text;
  expect(wordsIn(short)).toBeGreaterThanOrEqual(150);
  expect(wordsIn(short)).toBeLessThanOrEqual(Math.min(1200, wordsIn(markdownOf(diary)) / 2));
});

describe('a post', () => {
  const play = finished('1');

  it('has the same words each time, and keeps to its days', async () => {
    const [one, other] = await Promise.all(
      [1, 2].map(async () => (await postOn(play, { from: 10, to: 13 })).text),
    );
    expect(other).toBe(one);
    expect(
      one
        .match(/^### The (assault|fight|ambush).*, \d+ September$/gm)
        .map((heading) => Number(/\d+/.exec(heading)))
        .toSorted((a, b) => a - b),
    ).toEqual([10, 11, 12, 13]);
    expect(one).toContain('Derry and Weaver’s Forge already lay in ruins');
  });

  it('tells a raid from its rising to the relief that came too late', async () => {
    const { post } = await postOn(play, { isShort: true });
    const { blocks } = post.sections.find(({ heading }) =>
      /(Too late|No relief) for Bethel/.test(heading),
    );
    expect(blocks[0].text).toMatch(
      /Roche de Bout.*Captain Tait.*60 defenders.*Captain Tait’s column.*a day/,
    );
    expect(blocks[1].scene.marches.map(({ squares }) => squares.at(-1))).toEqual(
      Array(2).fill(play.state.places.find(({ name }) => name === 'Bethel').square),
    );
  });

  it('puts a note on a fight at that fight, as the diary does, and keeps it as text', async () => {
    const noted = Playthrough.begin(warpath, '1');
    playOn(noted, () => noted.state.turn === 5);
    const fight = noted.journal.findLast(({ type }) => type === 'fight');
    noted.command({
      type: 'edit',
      edit: {
        kind: 'note',
        text: '<b>Rain</b> *fell*',
        fight: { day: fight.turn, square: fight.square },
      },
    });
    const { post, diary, text } = await postOn(noted);
    expect(diary.chapters.find(({ turn }) => turn === fight.turn).lines.at(-1).text).toContain(
      'Rain',
    );
    expect(post.sections[1].blocks.map(({ type }) => type).slice(-3)).toEqual([
      'table',
      'quotation',
      'map',
    ]);
    expect(text).toContain('> &#60;b&#62;Rain&#60;/b&#62; \\*fell\\*');
  });

  it('stays in the fog until the end, and then says when he heard', async () => {
    const seated = Playthrough.begin(warpath, '5');
    seated.command({ type: 'arrange', enemy: 'dice', ...SEAT });
    const unheard = () =>
      seated.journal.some(
        ({ type, unseen, turn }) => type === 'fight' && unseen && turn === seated.state.turn,
      );
    playOn(seated, unheard);
    expect((await postOn(seated)).text).not.toMatch(
      new RegExp(`^###.*, ${seated.state.turn} September`, 'm'),
    );
    playOn(seated);
    const heard = /I knew nothing|my map showed none|to reach me|No word of it|I learned of it/;
    expect((await postOn(seated)).text).toMatch(heard);
    expect((await postOn(seated, { hasHindsight: false })).text).not.toMatch(heard);
  });
});

it('tells a finished season as it was, though the next is in the fog', async () => {
  const play = finished('3', SEAT);
  const stories = async () =>
    (await postOn(play, { to })).post.sections
      .filter(({ id }) => id.startsWith('thread'))
      .map(({ blocks }) => blocks);
  const to = play.state.turn;
  const before = await stories();
  winterWith(play, () => undefined);
  expect(warpath.isFogged(play.state)).toBe(true);
  expect(await stories()).toEqual(before);
});
