// Whatever the player changes while a question waits, what is asked next must still make sense.
import { describe, expect, it } from 'vitest';
import { newGame, Random } from '../../src/engine';
import { foeOf, strengthOf } from '../../src/games/1776';
import { areAtWar, relationOf } from '../../src/games/border-wars';
import { bodyById, Names, placeById } from '../../src/games/warpath';
import { loadGame } from '../../src/registry/games';
import { meddlerOf, planFor } from './meddlers';
import { IS_LONG, refusalOf, seeds } from './whole-games';

const pick = (random, list) => random.draw(list, 1)[0];
const fightersIn = ({ briefing }) =>
  briefing?.sides.flatMap(({ contingents }) => contingents.map(({ id }) => id)) ?? [];
const concernedIn = (question) =>
  [question.subject, question.about, ...fightersIn(question)].filter(Boolean);

const BATTLE_QUESTIONS = ['british-attack', 'british-card', 'losses'];

/** For each game with edits: one that is aimed at those in the question, and what may not be asked. */
const GAMES = {
  warpath: {
    edit(state, question, random) {
      const body = bodyById(state, pick(random, concernedIn(question)) ?? null);
      const force = body?.id;
      const edit = pick(random, [
        { kind: 'peace', village: body?.home ?? force },
        { kind: 'orders', body: force, directive: { deed: 'return', target: null } },
        { kind: 'move', force, square: pick(random, state.places).square },
        { kind: 'split', force, strength: 5 },
        { kind: 'remove', force },
      ]);
      return { type: 'edit', edit };
    },
    faultIn({ state, journal }, question) {
      const { id, subject, square, briefing } = question;
      const place = state.places.find((one) => one.square === square && one.status === 'standing');
      const bodies = fightersIn(question).map((one) => bodyById(state, one));
      const parties = bodies.filter(({ kind }) => kind === 'warriors');
      const isAtPeace = ({ home, order }) =>
        placeById(state, home).atPeace &&
        order.cause.reason === 'umpire' &&
        order.kind === 'return';
      const names = state.forces.map((force) => new Names(state, journal).of(force.id));
      const twin = names.find((name, at) => names.indexOf(name) < at);
      const isHere = (one) => bodyById(state, one)?.square === square;
      return Object.entries({
        'about somebody who is gone': concernedIn(question).some(
          (one) => one.startsWith('force') && !bodyById(state, one),
        ),
        'an assault with no siege': briefing && place && place.kind !== 'village' && !place.siege,
        'an attack by a tribe at peace':
          briefing?.attacker === 'nations' && parties.every(isAtPeace),
        'an ambush on nobody':
          id === 'surprise' &&
          !(
            isHere(subject) &&
            [...state.forces, ...state.places].filter((one) => isHere(one.id)).length > 1
          ),
        [`two forces called ${twin}`]: twin !== undefined,
      });
    },
  },
  'border-wars': {
    edit(state, question, random) {
      const between = [question.subject, question.about].map(
        (id) => state.armies.find((army) => army.id === id)?.country ?? id,
      );
      return pick(random, [
        { type: 'level', between, level: random.between(1, 7) },
        { type: 'strength', id: pick(random, concernedIn(question)), men: random.between(0, 900) },
        { type: 'call-off' },
      ]);
    },
    faultIn: ({ state }, { id, subject, about }) =>
      Object.entries({
        'a battle in peacetime': id === 'fight' && !areAtWar(state, subject, about),
        'an attack on an ally':
          /^(ministers|warning|attack-)/.test(id) && relationOf(state, subject, about).level < 3,
      }),
  },
  1776: {
    edit(state, question, random) {
      const subject = state.forces.find(({ id }) => id === question.subject);
      const { id, role, at, isInField, units } =
        pick(
          random,
          state.forces.filter(({ id: one }) =>
            [subject?.id, subject?.foe, state.queue[0].by].includes(one),
          ),
        ) ?? {};
      const correction = { type: 'correct', force: id, role, at, isInField, isEntrenched: false };
      return pick(random, [
        { type: 'remove', force: id },
        { ...correction, units: { S: 1 } },
        { ...correction, units, at: pick(random, state.forces)?.at },
      ]);
    },
    faultIn({ state }, { id, subject, square }, before) {
      const [own, raiders] = [subject, state.queue[0].by].map((one) =>
        state.forces.find((force) => force.id === one),
      );
      const foe = own && foeOf(state, own);
      const hasTroops = (force) => force !== undefined && strengthOf(force.units) > 0;
      return Object.entries({
        'about somebody who is gone': subject?.startsWith('force') && !own,
        'a battle without two sides':
          BATTLE_QUESTIONS.includes(id) && !(hasTroops(own) && hasTroops(foe)),
        'a battle that has moved': 'round' in state.queue[0] && square !== before.square,
        'a raid by nobody': id === 'raid' && state.queue[0].by && !hasTroops(raiders),
      });
    },
  },
};

describe.each(Object.keys(GAMES))('an edit in %s', (id) => {
  // In seed 13, an edit comes as raiders fall on a column in a settlement.
  it.each([...new Set([...seeds(2, 30), '13'])])(
    'settles the question that is waiting: seed %s',
    async (seed) => {
      const game = await loadGame(id);
      const play = newGame(game, seed, game.generate(seed, planFor(game)));
      const [moveOn, random] = [meddlerOf(game, seed), Random.fromSeed(`edits ${seed}`)];
      const faults = [];
      let edits = 0;
      for (let moves = 0; moves < (IS_LONG ? 20_000 : 2000) && !play.finished; moves++) {
        const { state, question } = play;
        if (!question || question.isHidden || random.fraction() < 0.7) {
          if (question && id === 'warpath') play.answer({ by: 'app' });
          else moveOn(play);
          continue;
        }
        const edit = GAMES[id].edit(state, question, random);
        if (refusalOf(() => play.command(edit)) !== null) continue;
        edits++;
        for (const [fault, holds] of play.question
          ? GAMES[id].faultIn(play, play.question, question)
          : [])
          if (holds) faults.push(`${fault}: ${play.question.id}, after ${JSON.stringify(edit)}`);
      }
      expect(faults).toEqual([]);
      expect(edits).toBeGreaterThan(2);
    },
    120_000,
  );
});
