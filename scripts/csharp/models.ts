// A C# class for each schema that a route uses.
import type { Document, Schema } from './document.ts';
import { block, pascalCase, sourceFile, summary } from './syntax.ts';

/** `NewGame` reads better in a call. `Score` and `RecoveryKey` have a field of their own name, which C# forbids. */
const CLASS_NAMES: Record<string, string> = {
  NewGameRequest: 'NewGame',
  Score: 'GameScore',
  RecoveryKey: 'NewRecoveryKey',
};

const PRIMITIVES: Record<string, string> = { integer: 'int', number: 'double', boolean: 'bool', string: 'string' };
const VALUE_TYPES = ['int', 'double', 'bool', 'DateTimeOffset'];

/** Enums are open strings, so their known values are listed only in the comment. */
export function describe({ description, enum: values }: Schema, fallback: string): string {
  const isListed = values?.every((value) => description?.includes(value)) ?? true;
  const known = isListed ? '' : ` Its values include ${values!.map((value) => `\`${value}\``).join(', ')}.`;
  return summary((description ?? fallback) + known);
}

/** Gives the C# type of each schema, and collects the classes that those types need. */
export class Models {
  readonly #classes = new Map<string, string>();

  constructor(private readonly document: Document) {}

  resolve(schema: Schema): Schema {
    return schema.$ref ? this.document.components.schemas[schema.$ref.split('/').at(-1)!]! : schema;
  }

  /** `name` is for the class, if the schema is an object with no name of its own. */
  typeOf(schema: Schema, name: string): string {
    const { $ref, type, format, items, properties, additionalProperties } = schema;
    const named = $ref?.split('/').at(-1);
    if (named) return this.typeOf(this.resolve(schema), CLASS_NAMES[named] ?? named);
    if (items) return `List<${this.typeOf(items, name.replace(/s$/, ''))}>`;
    if (properties) return this.#declare(schema, name);
    if (type === 'object')
      return `Dictionary<string, ${this.typeOf(typeof additionalProperties === 'object' ? additionalProperties : {}, name)}>`;
    if (format === 'date-time') return 'DateTimeOffset';
    if (type && PRIMITIVES[type]) return PRIMITIVES[type];
    if (Object.keys(schema).every((key) => key === 'description')) return 'JToken';
    throw new Error(`The C# generator has no type for ${name}: ${JSON.stringify(schema)}`);
  }

  /** The type of a page's items. It is undefined if the schema is not a page. */
  itemTypeOf(schema: Schema): string | undefined {
    const { items, nextCursor } = this.resolve(schema).properties ?? {};
    return items?.items && nextCursor && this.typeOf(items.items, '');
  }

  #declare(schema: Schema, name: string): string {
    if (this.#classes.has(name)) return name;
    this.#classes.set(name, '');
    const members = Object.entries(schema.properties!).map(([field, it]) =>
      this.#property(name, field, it, schema.required?.includes(field) ?? false),
    );
    const item = this.itemTypeOf(schema);
    const head = `public sealed partial class ${name}${item ? ` : IPage<${item}>` : ''}`;
    this.#classes.set(name, block(`${describe(schema, `The API's ${name}`)}\n[Preserve]\n${head}`, members));
    return name;
  }

  /** An optional field is nullable, and a null is not sent. */
  #property(owner: string, field: string, schema: Schema, isRequired: boolean): string {
    const type = this.typeOf(schema, owner + pascalCase(field));
    const initial = { string: '""', JToken: 'JValue.CreateNull()' }[type] ?? 'new()';
    const initialiser = isRequired && !VALUE_TYPES.includes(type) ? ` = ${initial};` : '';
    return [
      describe(schema, `The field \`${field}\``),
      `[JsonProperty("${field}"), Preserve]`,
      `public ${type}${isRequired ? '' : '?'} ${pascalCase(field)} { get; set; }${initialiser}`,
    ].join('\n');
  }

  toSource(): string {
    const classes = [...this.#classes.keys()].sort().map((name) => this.#classes.get(name)!);
    return sourceFile(['System', 'System.Collections.Generic', 'Newtonsoft.Json', 'Newtonsoft.Json.Linq'], classes);
  }
}
