import { toJsonSchema } from '@valibot/to-json-schema';
import { manifestSchema } from '#protocol';

/** For editors and other tools. It is made from the schema that the portal checks manifests with. */
export function manifestJsonSchema(): object {
  return {
    ...toJsonSchema(manifestSchema),
    title: 'A Parlour plugin’s manifest',
    anyOf: [{ required: ['rules'] }, { required: ['ranking'] }],
  };
}
