import * as z from 'zod';

export function toSnakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

type Fields = Record<string, unknown>;

function renamer(names: readonly (readonly [from: string, to: string])[]): (fields: Fields) => Fields {
  // An object grown field by field would turn into a hash table, which is slow to read.
  const blank: Fields = Object.fromEntries(names.map(([, to]) => [to, undefined]));
  return (fields) => {
    const renamed = { ...blank };
    for (const [from, to] of names) renamed[to] = fields[from];
    return renamed;
  };
}

/**
 * An object that is snake_case on the wire and camelCase in code. Parsing reads the wire form; `z.encode`
 * writes it. This is where the API's two spellings stop.
 */
export function snakeCased<Shape extends Record<string, z.ZodType>>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>, Fields> {
  const names = Object.keys(shape).map((name) => [name, toSnakeCase(name)] as const);
  const wire: Record<string, z.ZodType> = {};
  for (const [name, schema] of Object.entries(shape)) wire[toSnakeCase(name)] = schema;

  const codec: z.ZodType<unknown, Fields> = z.codec(z.object(wire), z.custom<Fields>(), {
    decode: renamer(names.map(([camel, snake]) => [snake, camel])),
    encode: renamer(names),
  });
  // The compiler cannot follow a renaming done at run time.
  return codec as z.ZodType<z.output<z.ZodObject<Shape>>, Fields>;
}
