// What each printed row says, written from the rules and sharing no code with them.
import { expect } from 'vitest';
import { columnOf, rowOf } from '../../../src/terrain';

export const isCrown = ({ kind }) => kind !== 'village' && kind !== 'warriors';
export const pieceIn = ({ places, forces }, id) =>
  [...places, ...forces].find((one) => one.id === id);
export const standingIn = ({ places }, ...kinds) =>
  places.filter(({ kind, status }) => kinds.includes(kind) && status === 'standing');

/** One roll, with the campaign before and after its step, and what the step put in the journal. */
export class Rolled {
  constructor(
    readonly roll,
    readonly before,
    readonly after,
    readonly entries,
  ) {}

  get was() {
    return pieceIn(this.before, this.roll.subject);
  }

  get now() {
    return pieceIn(this.after, this.roll.subject);
  }

  get isFogged() {
    return this.before.seat?.fog === true;
  }

  told(type) {
    return this.entries.filter((entry) => entry.type === type);
  }

  /** The order that names this roll as its cause. A place gives it to the men that it sends out. */
  get ordered() {
    return this.told('ordered').find(
      ({ subject, order: { cause, follows } }) =>
        !follows &&
        cause.roll?.table === this.roll.table &&
        (subject === this.roll.subject || 'status' in this.was),
    );
  }

  /** With nothing to choose from, the row has no object. In the fog, "nearest" is by what he knows. */
  expectNearest(kinds, choices, from = this.was.square) {
    if (choices.length === 0) return;
    expect(kinds).toContain(this.ordered?.order.kind);
    if (this.isFogged) return;
    const { ground } = this.after.scenario;
    const distance = ({ square }) =>
      Math.hypot(...[columnOf, rowOf].map((axis) => axis(ground, square) - axis(ground, from)));
    const chosen = choices.filter(({ id }) => id === this.ordered.order.target);
    expect(Math.min(...chosen.map(distance))).toBeCloseTo(Math.min(...choices.map(distance)));
  }

  expectHalfSent(kind) {
    const half = Math.floor(this.was.strength / 2);
    expect(this.now.strength).toBe(this.was.strength - half);
    if (half > 0) expect(this.ordered).toMatchObject({ setsOutWith: half, order: { kind } });
  }

  expectRecruits(men) {
    expect(this.now.strength).toBe(this.was.strength + men);
    const [host, hostBefore] = [this.after, this.before].map((at) => pieceIn(at, this.roll.about));
    expect(host.strength).toBe(hostBefore.strength);
  }
}

const toSettlement = (kind) => (r) => r.expectNearest([kind], standingIn(r.before, 'settlement'));
const keepsOrders = (r) => expect([r.ordered, r.now.strength]).toEqual([undefined, r.was.strength]);

const toBase = (kind) => (r) => {
  const home = pieceIn(r.before, r.was.home);
  const target = home?.status === 'standing' ? { target: home.id } : {};
  expect(r.ordered.order).toMatchObject({ kind, ...target });
};

const sends = (companies) => (r) => {
  const { company, battalion } = r.after.scenario.figures;
  const strength = companies === 'battalion' ? battalion : companies * company;
  expect(r.after.request).toMatchObject({ status: 'granted', strength });
};

/** A party is hostile, and so is every tribe that has men in it. */
export const isHostile = ({ forces }, { id }) =>
  forces.some(
    ({ hostile, home, bands }) =>
      hostile && (home === id || bands.some(({ tribe }) => tribe === id)),
  );

const choiceOfEnemy = (r) =>
  r.told('roll').find(({ table, subject }) => table === 'encounter' && subject === r.roll.about);
const comesToBlows = (r) =>
  r.after.queue.slice(0, 2).some(({ step }) => step === 'fight' || step === 'surprise');

const spotting = {
  notices: (r) =>
    expect(r.told('roll')).toContainEqual(
      expect.objectContaining({ table: 'encounter', subject: r.roll.subject }),
    ),
  misses: (r) =>
    expect(r.told('ordered').filter(({ subject }) => subject === r.roll.subject)).toEqual([]),
};

const surprise = (r) =>
  expect(r.after.queue[0]).toMatchObject({ step: 'fight', surprise: r.roll.outcome });

export const ROW_EFFECTS = {
  'after-raid': {
    'attack-nearest': (r) => {
      const { square } = r.before.queue[0].news;
      const hasFought = ({ id }) =>
        r.before.meetings.some(
          (met) =>
            met.troops === id && met.party === r.was.id && met.fought && met.day === r.roll.turn,
        );
      const enemies = [
        ...standingIn(r.before, 'settlement', 'fort'),
        ...r.before.forces.filter(isCrown),
      ];
      r.expectNearest(
        ['raid', 'hunt'],
        enemies.filter((one) => one.square !== square && !hasFought(one)),
      );
      expect(r.now.hostile).toBe(true);
    },
    'go-home': (r) => {
      if (standingIn(r.before, 'village').length === 0) return;
      toBase('return')(r);
      expect(r.now.hostile).toBe(false);
    },
    shelter: (r) => {
      const hosts = standingIn(r.before, 'village').filter(
        (village) =>
          village.id !== r.was.home && !village.outOfWar && !isHostile(r.before, village),
      );
      r.expectNearest(
        ['shelter'],
        hosts.flatMap(({ id, land }) => land.map((square) => ({ id, square }))),
      );
      expect(r.now?.hostile).not.toBe(true);
    },
  },
  territory: {
    'keep-away': keepsOrders,
    ambush: (r) => {
      r.expectHalfSent('ambush');
      if (r.was.strength > 1) expect(comesToBlows(r)).toBe(true);
    },
  },
  neighbours: {
    leave: (r) => {
      expect(r.now).toMatchObject({ status: 'abandoned', strength: 0 });
      expect(r.ordered.order.kind).toBe('refuge');
    },
    'send-help': (r) => r.expectHalfSent('help'),
    'stand-to': (r) =>
      expect(r.now).toMatchObject({ strength: r.was.strength, alertedOn: r.roll.turn }),
  },
  courier: {
    caught: (r) => expect(r.after.couriers.map(({ id }) => id)).not.toContain(r.roll.subject),
    'gets-past': (r) => expect(r.after.couriers.map(({ id }) => id)).toContain(r.roll.subject),
  },
  message: {
    'march-to-scene': (r) =>
      expect(r.ordered.order).toMatchObject({ kind: 'scene', square: r.was.inbox.square }),
    'attack-hostile-village': (r) => {
      const villages = standingIn(r.before, 'village');
      if (villages.length > 0) expect(r.ordered.order.kind).toBe('attack');
      const { raiders } = r.was.inbox;
      if (villages.some(({ id }) => id === raiders)) expect(r.ordered.order.target).toBe(raiders);
    },
    'attack-nearest-people': (r) =>
      r.expectNearest(
        ['attack', 'hunt'],
        [...standingIn(r.before, 'village'), ...r.before.forces.filter((one) => !isCrown(one))],
      ),
    'defend-nearest-settlement': (r) => {
      const { place, square } = r.was.inbox;
      r.expectNearest(
        ['defend'],
        standingIn(r.before, 'settlement').filter(({ id }) => id !== place),
        square,
      );
    },
    'keep-orders': keepsOrders,
  },
  'after-defeat': {
    'refit-at-base': toBase('refit'),
    retire: (r) => {
      toSettlement('retire')(r);
      expect(r.now.cannon).toBe(r.was.cannon);
    },
    flee: (r) => {
      toSettlement('flee')(r);
      expect(r.now.cannon).toBe(false);
      expect(
        ['courier-sent', 'dispatched', 'ghq-already-asked'].flatMap((type) => r.told(type)),
      ).toHaveLength(1);
    },
  },
  'after-victory': {
    'return-to-base': toBase('return'),
    camp: toSettlement('camp'),
    'attack-nearest-village': (r) => r.expectNearest(['attack'], standingIn(r.before, 'village')),
    rest: (r) => expect(r.ordered.order.kind).toBe('wait'),
    pursue: (r) => {
      const foe = pieceIn(r.before, r.before.queue[0].foe);
      if (foe) expect(r.ordered.order).toMatchObject({ kind: 'pursue', target: foe.id });
    },
  },
  ghq: {
    none: (r) => expect(r.after.request).toBeNull(),
    'one-company': sends(1),
    'two-companies': sends(2),
    'three-companies': sends(3),
    battalion: sends('battalion'),
  },
  'spot-woodsmen': spotting,
  'spot-troops': spotting,
  encounter: {
    'take-cover': (r) => {
      expect(r.ordered).toBeUndefined();
      const enemy = choiceOfEnemy(r)?.outcome;
      const lurker = enemy === 'take-cover' && isCrown(r.was) ? r.roll.about : r.roll.subject;
      const isComing = enemy ? enemy !== 'withdraw' : r.before.queue[0].force === r.roll.about;
      if (isComing)
        expect(r.after.queue.slice(0, 2)).toContainEqual(
          expect.objectContaining({ step: 'surprise', ambusher: lurker }),
        );
    },
    attack: (r) => expect(comesToBlows(r)).toBe(choiceOfEnemy(r)?.outcome !== 'withdraw'),
    withdraw: (r) => {
      expect(comesToBlows(r)).toBe(false);
      if (!isCrown(r.was)) return ROW_EFFECTS['after-raid']['go-home'](r);
      toSettlement(r.was.kind === 'refugees' ? 'refuge' : 'withdraw')(r);
    },
  },
  surprise: { 'one-volley': surprise, 'two-volleys': surprise, 'seen-first': surprise },
  settlement: {
    provisions: (r) => expect(r.now.provisionedFor).toBe(r.roll.turn + 1),
    recruits: (r) => r.expectRecruits(r.after.scenario.figures.company),
    replacements: (r) => r.expectRecruits(r.was.fullStrength - r.was.strength),
    cannon: (r) => expect(r.now.cannon).toBe(true),
    nothing: (r) => r.expectRecruits(0),
    feast: (r) => expect(r.now.drunkUntil).toBe(r.roll.turn + 3),
  },
};
