/** A dish with no station, or with one that has been deleted, is on every station's screen: it must show somewhere. */
export function isAtStation(
  item: { stationId?: string | null },
  stationId: string,
  stations: readonly { id: string }[],
): boolean {
  return item.stationId === stationId || !stations.some(({ id }) => id === item.stationId);
}
