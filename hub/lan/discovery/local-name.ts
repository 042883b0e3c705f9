export const LOCAL_NAME = /^servery(?:-(\d{1,9}))?\.local$/;

/** A name, and when this hub first took it. */
export interface Claim {
  name: string;
  since: number;
}

export function nameAfter(name: string): string {
  return `servery-${Number(LOCAL_NAME.exec(name)?.[1] ?? 1) + 1}.local`;
}
