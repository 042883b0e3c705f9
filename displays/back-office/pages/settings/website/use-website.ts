import { useRead, type Read } from '#back-office/api/use-read.ts';
import { websiteApi, type Website } from '#shared/api/website.ts';

export function useWebsite(): Read<Website> {
  return useRead(websiteApi.read, {}, { topics: ['settings'] });
}
