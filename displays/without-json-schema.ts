import type { Plugin } from 'vite';

const JSON_SCHEMA_MODULES = /\/zod\/v4\/core\/(to-json-schema|json-schema-processors)\.js$/;
const CONVERTERS = /^export const (\w+Processor|create\w*JSONSchemaMethod) =/gm;

/**
 * Every zod schema carries its conversion to JSON Schema, which only the hub's OpenAPI uses. Without it each
 * screen starts about 5 kB lighter.
 */
export function withoutJsonSchema(): Plugin {
  return {
    name: 'without-json-schema',
    transform: {
      filter: { id: JSON_SCHEMA_MODULES },
      handler(code, id) {
        if (!code.match(CONVERTERS)) this.error(`${id} no longer has the converters that this leaves out.`);
        // The originals stay, unexported and unused, for the bundler to drop.
        const stubbed = code.replace(CONVERTERS, 'export const $1 = leftOut;\nconst unused_$1 =');
        return `const leftOut = () => () => { throw new Error('Screens have no JSON Schema.'); };\n${stubbed}`;
      },
    },
  };
}
