import { gridReference, type Square } from '../../../terrain/ground';
import type { CampaignEntry } from '../events';
import { type Force, type ForceKind, GHQ } from '../pieces';
import { nearestTo, placeById } from '../rules/lookup';
import type { Labels } from '../scenario';
import type { Campaign } from '../state';

type Identity = Pick<Force, 'kind' | 'commander' | 'home' | 'rangers' | 'sortie'>;

/** Who everyone was, so that forces and couriers keep their names after they have gone. */
interface Cast {
  read: number;
  forces: Map<string, Identity>;
  senders: Map<string, string>;
}

const casts = new WeakMap<readonly CampaignEntry[], Cast>();

function castOf(journal: readonly CampaignEntry[]): Cast {
  const cast = casts.get(journal) ?? { read: 0, forces: new Map(), senders: new Map() };
  casts.set(journal, cast);
  for (const entry of journal.slice(cast.read)) {
    if (entry.subject === null) continue;
    if (entry.type === 'mustered') cast.forces.set(entry.subject, entry);
    if (entry.type === 'courier-sent') cast.senders.set(entry.subject, entry.from);
  }
  cast.read = journal.length;
  return cast;
}

/** Turns ids into words. Every name that it gives takes a singular verb. */
export class Names {
  readonly labels: Labels;
  private readonly cast: Cast;

  constructor(
    readonly state: Campaign,
    journal: readonly CampaignEntry[],
  ) {
    this.labels = state.scenario.labels;
    this.cast = castOf(journal);
  }

  identity(id: string | null): Identity | undefined {
    return this.state.forces.find((force) => force.id === id) ?? this.cast.forces.get(id ?? '');
  }

  /** A place by its name, a column by its commander, other pieces by where they are from. */
  of(id: string | null): string {
    if (id === GHQ) return this.labels.ghq;
    const place = placeById(this.state, id);
    if (place) return place.name;
    const force = this.identity(id);
    if (force) return this.ofForce(force);
    const courier = this.state.couriers.find((rider) => rider.id === id);
    const sender = courier?.from ?? this.cast.senders.get(id ?? '');
    if (sender === undefined || sender === id) return 'a force now gone';
    return `the ${this.labels.courier} from ${this.placeOrCommander(sender)}`;
  }

  /** "Captain Hale’s column" where `of` gives "Captain Hale". */
  ofBody(id: string | null): string {
    const force = this.identity(id);
    if (force?.kind !== 'regulars' && force?.kind !== 'militia') return this.of(id);
    const isPlain = force.kind === 'regulars' && !force.rangers;
    return `${force.commander}’s ${isPlain ? this.labels.column : this.troops(force)}`;
  }

  /** "Colonel Barrow at Fort Anne" for a fort; otherwise as `of`. */
  ofCommander(id: string | null): string {
    const place = placeById(this.state, id);
    return place?.kind === 'fort' ? `${place.commander} at ${place.name}` : this.of(id);
  }

  /** "the Lenape of Kuskusky", which takes a plural verb. */
  ofPeople(id: string | null): string {
    const village = placeById(this.state, id);
    return `the ${village?.nation ?? 'people'} of ${this.of(id)}`;
  }

  troops(force: { kind: ForceKind; rangers: boolean }): string {
    return force.rangers && force.kind !== 'warriors'
      ? this.labels.rangers
      : this.labels[force.kind];
  }

  /** "at Miller’s Ford", or "near Miller’s Ford (F7)". */
  where(square: Square | null): string {
    if (square === null) return 'off the map';
    const place = nearestTo(this.state, square, this.state.places);
    if (place?.square === square) return `at ${place.name}`;
    const reference = gridReference(this.state.scenario.ground, square);
    return place ? `near ${place.name} (${reference})` : `at ${reference}`;
  }

  private placeOrCommander(id: string): string {
    return placeById(this.state, id)?.name ?? this.identity(id)?.commander ?? 'the field';
  }

  private ofForce({ kind, commander, home, sortie }: Identity): string {
    const origin = placeById(this.state, home)?.name ?? 'afar';
    if (kind === 'warriors') {
      return sortie
        ? `the ${origin} ${this.labels.warParty}`
        : `the band of survivors from ${origin}`;
    }
    if (kind === 'refugees') return `the train of ${this.labels.refugees} from ${origin}`;
    return commander;
  }
}
