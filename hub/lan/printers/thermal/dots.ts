const PRINT_RASTER = [0x1d, 0x76, 0x30, 0];
const DLE = 0x10;
// Status request, recovery, and the drawer pulse.
const REAL_TIME_COMMANDS = new Set([0x04, 0x05, 0x14]);

/** `GS v 0`, with the bits packed here: escpos's own images take most of a second. The width is in whole bytes. */
export function rasterCommand(width: number, height: number, isInked: (dot: number) => boolean): Buffer {
  const dots = Buffer.alloc((width / 8) * height);
  for (let dot = 0; dot < width * height; dot++) {
    if (isInked(dot)) dots[dot >> 3] = (dots[dot >> 3] ?? 0) | (0x80 >> (dot & 7));
  }
  // A printer obeys these even in the middle of a picture. Moving the dot by one hides them.
  for (let at = dots.indexOf(DLE); at >= 0; at = dots.indexOf(DLE, at + 1)) {
    if (REAL_TIME_COMMANDS.has(dots[at + 1] ?? 0)) dots[at] = DLE >> 1;
  }
  return Buffer.concat([Buffer.of(...PRINT_RASTER, width / 8, 0, height, 0), dots]);
}

/** Floyd and Steinberg's: what rounding a dot to black or white gets wrong is passed on to its neighbours. */
export function dither(lightness: Float32Array, width: number): (dot: number) => boolean {
  const pass = (dot: number, amount: number): void => {
    if (dot < lightness.length) lightness[dot] = (lightness[dot] ?? 0) + amount;
  };
  lightness.forEach((value, dot) => {
    const share = (value < 128 ? value : value - 255) / 16;
    const column = dot % width;
    if (column > 0) pass(dot + width - 1, share * 3);
    pass(dot + width, share * 5);
    if (column === width - 1) return;
    pass(dot + 1, share * 7);
    pass(dot + width + 1, share);
  });
  return (dot) => (lightness[dot] ?? 255) < 128;
}
