const TIMEOUT_MS = 20_000;

/** A request that failed. Its message is for a person to read. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

export async function request<Answer>(url: string, init: RequestInit = {}): Promise<Answer> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => {
    throw new Failure('The server did not answer. Check your connection.');
  });
  // API Gateway's own errors, and a proxy's, are no problem documents.
  const body = await response.json().catch(() => undefined);
  if (response.ok && body) return body;
  throw new Failure(body?.detail ?? `The server failed, with status ${response.status}.`, response.status);
}

/** For `catch`: gives null for something that does not exist. */
export function unlessMissing(error: unknown): null {
  if (error instanceof Failure && error.status === 404) return null;
  throw error;
}
