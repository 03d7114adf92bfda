import { caller, signUp } from './api.ts';

/** The same backend or instance, whose callers all send this `Api-Revision`. */
export function atRevision(server, revision = 2) {
  const transport = (target, init) =>
    fetch(server.url + target, { ...init, headers: { 'api-revision': String(revision), ...init.headers } });
  // `useBackend` fills its object in later, so this one inherits from it and does not copy it.
  return Object.assign(Object.create(server), {
    anyone: caller(transport),
    as: (token?) => caller(transport, token),
    signUp: (name?) => signUp(transport, name),
  });
}
