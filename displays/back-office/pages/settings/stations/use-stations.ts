import { useRead, type Read } from '#back-office/api/use-read.ts';
import { stationsApi, type Station } from '#shared/api/stations.ts';

export function useStations(): Read<Station[]> {
  return useRead(stationsApi.list, {}, { topics: ['settings'] });
}
