import type { Client } from '#tests/support/client.ts';

/** Every route in the server's OpenAPI description, named by method and path, less the API's root. */
export async function describedRoutes(client: Client) {
  const { paths }: { paths: Record<string, object> } = await client.get('/openapi.json');
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((verb) => {
      const method = verb.toUpperCase();
      return { name: `${method} ${path.replace(/^\/api\/v1/, '')}`, method, path };
    }),
  );
}
