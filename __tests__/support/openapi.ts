import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';

const file = createRequire(import.meta.url).resolve(
  '@octokit/openapi/generated/api.github.com.json',
);
let description: any;
const validators = new Map();

function dereference(node: any): any {
  if (Array.isArray(node)) return node.map(dereference);
  if (node === null || typeof node !== 'object') return node;
  if (node.$ref) {
    const [, ...path] = node.$ref.split('/');
    return dereference(path.reduce((parent: any, key: string) => parent[key], description));
  }
  return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, dereference(value)]));
}

function compile(schema: object, coerceTypes: boolean) {
  const ajv = new Ajv({ strict: false, coerceTypes });
  addFormats(ajv);
  const validate = ajv.compile({ ...schema, additionalProperties: false });
  return (value: unknown) => (validate(value) ? [] : [JSON.stringify(validate.errors)]);
}

function compileRoute(route: string) {
  description ??= JSON.parse(readFileSync(file, 'utf8'));
  const [method, path] = route.split(' ');
  const operation = description.paths[path][method.toLowerCase()];
  const parameters = dereference(operation.parameters ?? []);
  const properties = Object.fromEntries(parameters.map((one: any) => [one.name, one.schema]));
  const body = dereference(operation.requestBody?.content['application/json'].schema);
  return { parameters: compile({ properties }, true), body: body && compile(body, false) };
}

/** What GitHub's own description of its REST API finds wrong with a request. */
export function violations(route: string, parameters: object, body: unknown): string[] {
  if (!validators.has(route)) validators.set(route, compileRoute(route));
  const check = validators.get(route);
  return [...check.parameters({ ...parameters }), ...(check.body?.(body) ?? [])];
}
