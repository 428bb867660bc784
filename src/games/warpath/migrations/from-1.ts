import type { Migration } from '../../../engine/migration';

const pieces = { places: 'place', forces: 'force', couriers: 'courier' };

export const fromVersion1: Migration = {
  holds: {
    state: { ...pieces, seat: 'seat' },
    seat: { known: 'sightings', unsent: 'entry', packets: 'packet' },
    packet: { entries: 'entry', sightings: 'sightings' },
    sightings: pieces,
    place: { inbox: 'message' },
    force: { order: 'order', inbox: 'message' },
    order: { cause: 'cause' },
    cause: { message: 'message' },
    courier: { message: 'message', orders: 'directive' },
    task: { news: 'message' },
    entry: { order: 'order', message: 'message', orders: 'directive', entries: 'entry' },
  },
  convert: {},
};
