import { counted, type Modifier, sumOf, totalOf } from '../../../engine';
import type { Opponent, TableReport } from '../model/on-table';
import type { OutcomeOf } from '../model/tables';
import { otherSide } from '../rules/frontier/sides';
import type { Battle, Combatant } from './battle';
import type { TableUnit } from './engagement';
import { lengthIn } from './frame';
import { tabletopTable, rowAt, partOfSide, lossesIn, turnModifiers } from './opponent-rolls';
import {
  type Bearings,
  bearingsOf,
  blunderOf,
  goIn,
  journey,
  type Scene,
  type Script,
  SCRIPTS,
} from './plans';

// Rule book: The opponent beside your table.

export interface TableOrder {
  /** Units, or halves of one. */
  who: string[];
  text: string;
}

export interface OpponentTurn {
  number: number;
  roll: number;
  modifiers: Modifier[];
  headline: string;
  orders: TableOrder[];
}

interface Squad {
  unit: TableUnit;
  label: string;
  figures: number;
  role: 'main' | 'second' | 'gun';
}

/** The quicker two fifths make the second group. A unit by itself is halved, if it is large enough. */
function squadsOf({ arrivals }: Battle, { host }: Combatant): Squad[] {
  const line = host.units.filter(
    ({ kind, part }) => kind !== 'gun' && arrivals.every((late) => late.part !== part),
  );
  const quickest = line
    .toReversed()
    .toSorted((a, b) => Number(a.kind === 'foot') - Number(b.kind === 'foot'));
  const second = quickest.slice(
    0,
    line.length > 1 ? Math.max(1, Math.round(line.length * 0.4)) : 0,
  );
  return host.units.flatMap((unit): Squad[] => {
    const { name, figures, kind } = unit;
    const half = Math.floor(figures / 2);
    if (line.length > 1 || line[0] !== unit || half < 2) {
      return [
        {
          unit,
          label: name,
          figures,
          role: kind === 'gun' ? 'gun' : second.includes(unit) ? 'second' : 'main',
        },
      ];
    }
    return [
      {
        unit,
        label: `${name}: ${figures - half} with the leader`,
        figures: figures - half,
        role: 'main',
      },
      { unit, label: `${name}: the other ${half}`, figures: half, role: 'second' },
    ];
  });
}

type Mood = OutcomeOf<'opponent-turn'>;

const HEADLINES: Record<Mood, string> = {
  breaks: 'It breaks!',
  wavers: 'It wavers.',
  blunders: 'Somebody blunders.',
  follows: 'It keeps to its plan.',
  presses: 'It presses you hard.',
};

/** Plays the opponent's turns through, in order. */
export class General {
  private readonly squads: Squad[];
  private readonly bearings: Bearings;
  private readonly arrived = new Set<string>();
  private script: Script;
  private step = 0;
  private since = -1;
  private hasMourned = false;
  /** Whether the second group is off the table. */
  private isAway = false;
  private hasBeenClose = false;
  hasGivenUp = false;
  isShown = false;

  constructor(
    private readonly battle: Battle,
    private readonly own: Combatant,
    plan: keyof typeof SCRIPTS,
  ) {
    this.squads = squadsOf(battle, own);
    this.bearings = bearingsOf(battle, own, partOfSide(battle, otherSide(own.host.side)));
    this.script = own.aim.isJourney ? journey(own.aim) : SCRIPTS[plan];
  }

  get away(): number {
    return this.isAway
      ? sumOf(this.squads, ({ role, figures }) => (role === 'second' ? figures : 0))
      : 0;
  }

  private get isUnprepared(): boolean {
    return (
      this.battle.fight.kind === 'raid' &&
      this.own.host.factors.some(({ reason }) => reason === 'militia')
    );
  }

  private get freeFire(): string {
    const volleys = this.own.host.factors
      .map(({ reason }) => ({ 'one-volley': 1, 'two-volleys': 2 })[reason])
      .find(Boolean);
    return volleys
      ? `First, ${counted(volleys, `free ${this.battle.fight.names.labels.volley}`, `free ${this.battle.fight.names.labels.many.volley}`)} at your nearest unit. `
      : '';
  }

  private moodFor(report: TableReport, score: number): Mood {
    const { breaksAt } = this.own;
    const lost = lossesIn(this.own, report);
    if (lost >= breaksAt) return 'breaks';
    const { outcome } = rowAt(
      tabletopTable(this.battle.fight.names.state.scenario, 'opponent-turn'),
      score,
    );
    return outcome === 'breaks' && !report.hasLeaderFallen && 2 * lost < breaksAt
      ? 'wavers'
      : outcome;
  }

  private sceneFor({ range, standing }: TableReport, mood: Mood): Scene {
    const { fight, table } = this.battle;
    const hasWalls = fight.kind === 'fort' || fight.kind === 'village';
    const [isBehindWalls, isBeforeWalls] = [
      hasWalls && !this.own.isComer,
      hasWalls && this.own.isComer,
    ];
    const scene = {
      isBeforeWalls,
      ...this.bearings,
      range,
      standing,
      isBehindWalls,
      clear: lengthIn(table.kit, 6),
    };
    if (mood !== 'wavers') {
      this.step += mood === 'presses' && this.step > 0 ? 2 : 1;
      if (this.since >= 0 || this.script.isRipe({ ...scene, step: this.step, since: -1 }))
        this.since++;
    }
    return { ...scene, step: this.step, since: this.since };
  }

  /** What a group in good order and in sight is told. */
  private orderFor(role: 'main' | 'second', scene: Scene, mood: Mood, number: number): string {
    const { aim, attacks } = this.own;
    if (mood === 'wavers') {
      if (scene.isBehindWalls) return 'Keep down behind the walls. Only half may shoot.';
      return scene.range === 'far'
        ? 'Halt in the nearest cover, and come no further.'
        : `Fall back one move toward ${scene.rear}, facing you. Do not shoot.`;
    }
    const { turns, fight } = this.battle;
    if (aim.homeward && (this.hasBeenClose || 2 * number > turns)) return aim.homeward;
    const crossing =
      fight.kind === 'ford' && this.own.isComer && scene.range !== 'close'
        ? ' Cross the river by the nearer ford.'
        : '';
    if (aim.isJourney)
      return this.script[role](scene) + (aim.order.includes('ford') ? '' : crossing);
    const isLate = number > turns - 3 && scene.standing !== 'winning';
    const isOpen = attacks && scene.standing === 'winning' && scene.since > 0;
    if (isLate || (role === 'main' && (isOpen || (this.own.isWeaker && scene.range !== 'far'))))
      return aim.order;
    if (mood === 'presses' && scene.range === 'close' && !scene.isBehindWalls) return goIn(scene);
    if (mood === 'presses' && scene.range !== 'far' && !attacks && scene.since < 0)
      return 'Every figure that can bear shoots at your nearest unit, whatever its cover.';
    const order = this.script[role](scene) + (scene.since > 0 ? crossing : '');
    return mood === 'presses' && scene.range === 'far' && attacks
      ? `${order} Run, if your rules allow it.`
      : order;
  }

  /** What the second group is told while it goes out of sight, stays there, or comes back. */
  private lurkingOrder(scene: Scene, mood: Mood, number: number): string | undefined {
    const { lurks } = this.script;
    const wasAway = this.isAway;
    const isLate = number > this.battle.turns - 3;
    this.isAway =
      lurks !== undefined && this.since < lurks && !isLate && (wasAway || mood !== 'wavers');
    if (this.isAway)
      return wasAway || this.own.isHidden
        ? 'Nothing is seen of them.'
        : 'They slip out of sight. Take them off the table.';
    if (!wasAway) return undefined;
    if (lurks !== undefined) this.since = lurks;
    return lurks === undefined
      ? `They come back. Put them at ${scene.rear}.`
      : this.script.second({ ...scene, since: lurks });
  }

  private lateOrder({ part }: TableUnit, number: number, roll: number): string | undefined {
    const late = this.battle.arrivals.find((one) => one.part === part);
    if (!late || this.arrived.has(part)) return undefined;
    if (number < late.fromTurn || (roll % 6) + 1 < late.needs) return 'Not here yet.';
    this.arrived.add(part);
    return `They arrive! Bring them on one move from the middle of the ${late.edge} edge.`;
  }

  play(
    { roll, ...report }: Opponent['turns'][number],
    number: number,
  ): OpponentTurn & { mood: Mood } {
    const { own, battle } = this;
    const strains = turnModifiers(own, report);
    const mood = this.moodFor(report, roll + totalOf(strains));
    const squads = this.squads.filter(({ unit }) => (report.lost[unit.part] ?? 0) < unit.figures);
    const turn = { number, roll, modifiers: strains, mood };
    if (mood === 'breaks') {
      const text = `Run for the ${own.edge} edge. Any who are cut off give themselves up.`;
      return {
        ...turn,
        headline: HEADLINES.breaks,
        orders: [{ who: [...new Set(squads.map(({ unit }) => unit.name))], text }],
      };
    }
    const mourns = report.hasLeaderFallen && !this.hasMourned;
    const isMauled = 2 * lossesIn(own, report) >= own.breaksAt && report.standing === 'losing';
    const cautious = SCRIPTS[own.attacks ? 'firefight' : 'give-ground'];
    const givesUp = (mourns || isMauled) && this.script !== cautious && !own.aim.isJourney;
    this.hasGivenUp ||= givesUp;
    if (givesUp) this.script = cautious;
    this.hasMourned ||= mourns;
    const scene = this.sceneFor(report, mood);
    const lurking = squads.some(({ role }) => role === 'second')
      ? this.lurkingOrder(scene, mood, number)
      : undefined;
    this.isShown ||= givesUp || this.since >= (this.script.lurks ?? 0);
    const fixed = squads.map(({ unit, role }) => {
      const absence =
        this.lateOrder(unit, number, roll) ?? (role === 'second' ? lurking : undefined);
      if (absence === undefined && number === 1 && this.isUnprepared)
        return 'They are caught unprepared, and do nothing.';
      if (absence === undefined && report.shaken.includes(unit.part))
        return `Fall back one move toward ${scene.rear}, and rally. Shoot only if charged.`;
      return (
        absence ??
        (role === 'gun'
          ? 'Stay, and fire at your largest unit in sight. With none in sight, move up behind the others.'
          : undefined)
      );
    });
    const free = squads.filter((_, index) => fixed[index] === undefined);
    const odd = mourns
      ? free[0]
      : mood === 'blunders'
        ? free[Math.floor(roll / 10) % free.length]
        : undefined;
    const oddOrder = mourns
      ? 'Go to the fallen leader, and carry him back. Do nothing else.'
      : blunderOf(
          rowAt(tabletopTable(battle.fight.names.state.scenario, 'blunder'), roll % 10 || 10)
            .outcome,
          scene,
        );
    const orders = new Map<string, string[]>();
    squads.forEach((squad, index) => {
      const text =
        fixed[index] ??
        (squad === odd
          ? oddOrder
          : this.orderFor(squad.role === 'second' ? 'second' : 'main', scene, mood, number));
      const told = number === 1 && fixed[index] === undefined ? this.freeFire + text : text;
      orders.set(told, [...(orders.get(told) ?? []), squad.label]);
    });
    this.hasBeenClose ||= report.range === 'close';
    const headline = givesUp
      ? `${mourns ? 'With its leader down' : 'Badly hurt'}, it gives up its plan.`
      : mood === 'follows' && this.hasGivenUp
        ? 'It fights on warily.'
        : HEADLINES[mood];
    return { ...turn, headline, orders: [...orders].map(([text, who]) => ({ who, text })) };
  }

  setUp(): string {
    const halves = this.squads.filter(({ unit, figures }) => figures < unit.figures);
    return (
      this.deployment() +
      (halves.length > 0
        ? ` It acts in two groups: ${halves[0]?.figures} figures with the leader, and ${halves[1]?.figures} more.`
        : '')
    );
  }

  private deployment(): string {
    const { own, battle, bearings } = this;
    if (own.isHidden)
      return `Put none of its figures on the table. March on, and test each piece of cover as you come within ${lengthIn(battle.table.kit, 12)} of it. When any are found, roll turn 1: those still unfound are then in ${bearings.front}.`;
    if (battle.fight.kind === 'ambush')
      return 'Put its units on the road in the order listed, with the leader behind the first. Roll turn 1 when you spring the trap.';
    if (this.isUnprepared)
      return 'Scatter its figures, two to a house and the rest in the open between, with the leader in the stoutest. Leave off any that arrive later.';
    const where =
      own.isComer || !battle.fight.place
        ? `in a line across ${own.zones.length > 1 ? 'both its zones' : 'its zone'}, in the order listed from your left`
        : `evenly about ${bearings.front}, on the side that faces you`;
    return `Put its units ${where}, with the leader by the first. Leave off any that arrive later.`;
  }
}
