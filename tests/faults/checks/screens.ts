import { isDeepStrictEqual } from 'node:util';

export interface Entry {
  id: string;
  tokenLabel: string;
}

export interface Sighting {
  screen: string;
  shown: readonly Entry[];
  hub: readonly Entry[];
}

/** Each screen holds what the hub holds, field for field. */
export function* checkScreens(sightings: readonly Sighting[]): Generator<string> {
  for (const { screen, shown, hub } of sightings) {
    if (hub.length === 0) yield `${screen} was compared with no open order, which proves nothing.`;
    const unseen = new Map(hub.map((entry) => [entry.id, entry]));
    for (const entry of shown) {
      const right = unseen.get(entry.id);
      unseen.delete(entry.id);
      if (!right) yield `${screen} shows token ${entry.tokenLabel}, which it should not.`;
      else if (!isDeepStrictEqual(entry, right))
        yield `${screen} shows ${JSON.stringify(entry)}, but the hub has ${JSON.stringify(right)}.`;
    }
    for (const { tokenLabel } of unseen.values()) yield `${screen} lacks token ${tokenLabel}.`;
  }
}
