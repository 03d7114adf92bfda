// The C# for one route: a method that builds its request, the client's methods that send it, and a class for its query.
import { jsonIn, type Operation, type Parameter } from './document.ts';
import { describe, type Models } from './models.ts';
import { block, pascalCase, summary } from './syntax.ts';

/** The client has its own methods for these, which use the generated requests. */
const WRITTEN_BY_HAND =
  'deleteGame deleteMe fire fireSalvo previewInvite rematch sendEmote signOut unlinkIdentity'.split(' ');

/** The headers that `CallOptions` sets, on a route that changes something. */
const OPTION_HEADERS: Record<string, string> = {
  'Idempotency-Key': 'options.IdempotencyKey ?? Call.NewKey()',
  'Shots-Before': 'options.ShotsBefore',
  'Abort-If-Deadline': 'options.AbortIfDeadline?.ToString("O")',
  'If-Match': 'options.IfMatch',
  'If-None-Match': 'options.IfNoneMatch',
};

/** A body with at most this many fields, all of them required, is passed as separate arguments. */
const MOST_FIELDS_AS_ARGUMENTS = 2;
/** A path's `{id}` is named after the collection before it, so that a method's signature says which id it wants. */
const ID_NAMES: Record<string, string> = { games: 'gameId', arenas: 'arenaId', sessions: 'sessionId' };

const TOKEN = 'CancellationToken cancellationToken = default';

interface Argument {
  readonly type: string;
  readonly name: string;
}

const declare = (list: readonly Argument[], ...more: string[]) =>
  [...list.map(({ type, name }) => `${type} ${name}`), ...more].join(', ');
const pass = (list: readonly Argument[], ...more: string[]) => [...list.map(({ name }) => name), ...more].join(', ');

export class RouteCode {
  readonly #name: string;
  readonly #path: string;
  readonly #query: Parameter[];
  readonly #headers: Parameter[];
  readonly #body: { readonly arguments: Argument[]; readonly value: string } | undefined;
  readonly #required: Argument[];
  /** The query or the call's options, if the route has either. */
  readonly #optional: Argument | undefined;

  constructor(
    private readonly method: string,
    path: string,
    private readonly operation: Operation,
    private readonly models: Models,
  ) {
    const parameters = (place: string) => operation.parameters?.filter((it) => it.in === place) ?? [];
    this.#name = pascalCase(operation.operationId);
    this.#query = parameters('query');
    this.#headers = method === 'GET' ? [] : parameters('header').filter(({ name }) => name in OPTION_HEADERS);
    this.#body = this.#readBody();
    this.#path = path.replace(
      /(\w+)\/\{id\}/,
      (_, collection) => `${collection}/{${ID_NAMES[collection] ?? 'playerId'}}`,
    );
    const ids = [...this.#path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({ type: 'string', name: name! }));
    this.#required = [...ids, ...(this.#body?.arguments ?? [])];
    if (this.#query.length > 0) this.#optional = { type: `${this.#subject}Query`, name: 'query' };
    else if (this.#headers.length > 0) this.#optional = { type: 'CallOptions', name: 'options' };
  }

  get #subject(): string {
    return this.#name.replace(/^(Get|List)/, '');
  }

  get #answer() {
    return jsonIn(this.operation.responses[200] ?? this.operation.responses[201]);
  }

  #readBody() {
    const schema = jsonIn(this.operation.requestBody);
    if (!schema) return undefined;
    const type = this.models.typeOf(schema, '');
    const { properties = {}, required = [] } = this.models.resolve(schema);
    const fields = Object.entries(properties);
    if (fields.length > MOST_FIELDS_AS_ARGUMENTS || fields.length > required.length)
      return { arguments: [{ type, name: 'body' }], value: 'body' };
    const values = fields.map(([name, it]) => `${pascalCase(name)} = ${it.items ? `new(${name})` : name}`);
    return {
      arguments: fields.map(([name, it]) => ({
        type: this.models.typeOf(it, '').replace(/^List/, 'IEnumerable'),
        name,
      })),
      value: `new ${type} { ${values.join(', ')} }`,
    };
  }

  request(): string {
    const path = this.#path.replace(/\{(\w+)\}/g, '{Call.Segment($1, nameof($1))}');
    const properties = [
      // The boards take a token only to rank the caller's friends.
      this.operation.security.length > 1 && 'NeedsToken = query.Friends == true',
      this.operation.security.length === 1 && 'NeedsToken = true',
      this.#path.includes('{gameId}') && 'GameId = gameId',
      this.#body && `Body = ${this.#body.value}`,
    ].filter(Boolean);
    const initialiser = properties.length > 0 ? ` { ${properties.join(', ')} }` : '';
    return `${[
      `public static Call ${this.#name}(${declare([...this.#required, ...[this.#optional ?? []].flat()])}) =>`,
      `    new Call("${this.method}", ${path === this.#path ? '' : '$'}"${path}")${initialiser}`,
      ...this.#query.map(({ name }) => `        .WithQuery("${name}", query.${pascalCase(name)})`),
      ...this.#headers.map(({ name }) => `        .WithHeader("${name}", ${OPTION_HEADERS[name]})`),
    ].join('\n')};`;
  }

  /** The optional argument has an overload of its own, so that a cancellation token can always follow the required ones. */
  #overloads(description: string, returns: string, name: string, body: string): string[] {
    const [required, optional] = [this.#required, this.#optional];
    const method = (list: Argument[], expression: string) =>
      `${summary(description)}\npublic ${returns} ${name}(${declare(list, TOKEN)}) =>\n    ${expression};`;
    if (!optional) return [method(required, body)];
    return [
      method(required, `${name}(${pass(required, `new ${optional.type}()`, 'cancellationToken')})`),
      method([...required, optional], body),
    ];
  }

  methods(): string[] {
    const [name, answer, { summary: description, operationId }] = [this.#name, this.#answer, this.operation];
    const type = answer && this.models.typeOf(answer, '');
    if (WRITTEN_BY_HAND.includes(operationId)) return [];
    const generic = type ? `<${type}>` : '';
    const request = `Routes.${name}(${pass(this.#required, ...[this.#optional?.name ?? []].flat())})`;
    const send = `SendAsync${generic}(${request}, cancellationToken)`;
    const methods = this.#overloads(description, `Task${generic}`, `${name}Async`, send);
    const item = answer && this.models.itemTypeOf(answer);
    if (!item) return methods;
    const page = `(last, token) => ${name}Async(${pass(this.#required, 'last == null ? query : query.After(last)', 'token')})`;
    return methods.concat(
      this.#overloads(
        `Yields the items of every page of \`${name}Async\``,
        `IAsyncEnumerable<${item}>`,
        `Enumerate${this.#subject}Async`,
        `Paging.EnumerateAsync<${type}, ${item}>(${page}, cancellationToken)`,
      ),
    );
  }

  queryClass(): string[] {
    if (this.#query.length === 0) return [];
    const { type } = this.#optional!;
    const members = this.#query.map(
      ({ name, schema, description }) =>
        `${describe({ description, ...schema } as typeof schema, `The parameter \`${name}\``)}\npublic ${this.models.typeOf(schema, '')}? ${pascalCase(name)} { get; set; }`,
    );
    if (this.models.itemTypeOf(this.#answer!)) members.push(this.#nextQuery(type));
    return [block(`${summary(`The query of \`${this.#name}Async\``)}\npublic sealed class ${type}`, members)];
  }

  /** A page that names a parameter, such as its season, fixes it for the next page. The season `current` could end in between. */
  #nextQuery(type: string): string {
    const fields = this.models.resolve(this.#answer!).properties!;
    const carried = this.#query.filter(({ name }) => name in fields).map(({ name }) => pascalCase(name));
    const lines = [
      `var next = (${type})MemberwiseClone();`,
      'next.Cursor = page.NextCursor;',
      ...carried.map((name) => `next.${name} = page.${name};`),
      'return next;',
    ];
    return block(`internal ${type} After(${this.models.typeOf(this.#answer!, '')} page)`, [lines.join('\n')]);
  }
}
