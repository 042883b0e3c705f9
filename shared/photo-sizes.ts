export interface PhotoSize {
  longestSide: number;
  mostBytes: number;
}

/** What an upload is shrunk to: first by the browser, to save the line, and then by the server. */
export const PHOTO_SIZES = {
  tile: { longestSide: 512, mostBytes: 500_000 },
  fullScreen: { longestSide: 1920, mostBytes: 800_000 },
} as const satisfies Record<string, PhotoSize>;
