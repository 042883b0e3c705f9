type Given<Fields> = { [Name in keyof Fields]?: NonNullable<Fields[Name]> };

/** For fields that cannot be empty, where null can only mean "left out". */
export function given<Fields extends object>(fields: Fields): Given<Fields> {
  // Going through entries loses the types of the fields.
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)) as Given<Fields>;
}
