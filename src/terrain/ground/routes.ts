import TinyQueue from 'tinyqueue';
import { neighboursOf } from '../grid/grid';
import type { Grid, Square } from '../grid/numbering';

/** What it costs to step between neighbours: above zero, and Infinity where there is no way. */
export type StepCost = (from: Square, to: Square) => number;

interface Lead {
  square: Square;
  cost: number;
}

/** The cost of reaching one goal, worked outward from it only as far as has been asked. */
interface Search {
  goal: Square;
  costs: Float64Array;
  /** The way on from each square that has been asked about, plus one. Nought for the rest. */
  ways: Uint32Array;
  leads: TinyQueue<Lead>;
  /** How many squares it has settled. */
  reach: number;
}

/** Bounds the memory that remembered searches take, whatever the size of the map. */
const SQUARES_REMEMBERED = 2_000_000;

function byCost(a: Lead, b: Lead): number {
  return a.cost - b.cost;
}

/** Quickest routes over one map, for one way of travelling. */
export class Routes {
  /** By goal. */
  private readonly searches: (Search | undefined)[];
  private readonly remembered: Search[] = [];
  /** Kept for their arrays, which are slow to make and to collect. */
  private readonly forgotten: Search[] = [];

  constructor(
    private readonly grid: Grid,
    readonly stepCost: StepCost,
  ) {
    // oxlint-disable-next-line unicorn/no-new-array -- `Array.from` would visit every square.
    this.searches = new Array<Search | undefined>(grid.width * grid.height);
  }

  /** Infinity if the goal cannot be reached. */
  cost(from: Square, goal: Square): number {
    return this.searchAsFarAs(from, goal).costs[from] ?? Infinity;
  }

  /** The next square of the quickest route; none at the goal, or where there is no way. */
  nextSquare(from: Square, goal: Square): Square | undefined {
    if (from === goal) return undefined;
    const known = this.searches[goal]?.ways[from];
    if (known) return known - 1;
    const { costs, ways } = this.searchAsFarAs(from, goal);
    if (costs[from] === Infinity) return undefined;
    const way = neighboursOf(this.grid, from).find(
      (next) => this.stepCost(from, next) + (costs[next] ?? Infinity) === costs[from],
    );
    if (way !== undefined) ways[from] = way + 1;
    return way;
  }

  /** Every square still to be entered, the goal last. */
  route(from: Square, goal: Square): Square[] {
    const route: Square[] = [];
    let next = this.nextSquare(from, goal);
    while (next !== undefined) {
      route.push(next);
      next = this.nextSquare(next, goal);
    }
    return route;
  }

  private searchAsFarAs(from: Square, goal: Square): Search {
    const search = this.searches[goal] ?? this.startSearch(goal);
    const { costs, leads } = search;
    while ((leads.peek()?.cost ?? Infinity) < (costs[from] ?? Infinity)) {
      const lead = leads.pop();
      if (!lead || lead.cost !== costs[lead.square]) continue;
      search.reach++;
      for (const square of neighboursOf(this.grid, lead.square)) {
        if ((costs[square] ?? 0) <= lead.cost) continue;
        const cost = lead.cost + this.stepCost(square, lead.square);
        if (cost < (costs[square] ?? 0)) {
          costs[square] = cost;
          leads.push({ square, cost });
        }
      }
    }
    return search;
  }

  private startSearch(goal: Square): Search {
    const squares = this.grid.width * this.grid.height;
    if (this.remembered.length * squares > SQUARES_REMEMBERED) this.forgetShortest();
    const spare = this.forgotten.pop();
    const costs = (spare?.costs ?? new Float64Array(squares)).fill(Infinity);
    const ways = spare?.ways.fill(0) ?? new Uint32Array(squares);
    costs[goal] = 0;
    const leads = new TinyQueue([{ square: goal, cost: 0 }], byCost);
    const search = { goal, costs, leads, ways, reach: 0 };
    this.searches[goal] = search;
    this.remembered.push(search);
    return search;
  }

  /** Most searches are short chases, which cost little to make again. */
  private forgetShortest(): void {
    this.remembered.sort((a, b) => a.reach - b.reach);
    for (const search of this.remembered.splice(0, Math.ceil(this.remembered.length / 4))) {
      this.searches[search.goal] = undefined;
      this.forgotten.push(search);
    }
  }
}
