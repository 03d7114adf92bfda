/**
 * Passes each DynamoDB call through `proxy.intercept` with no socket on either side, which costs far less than the proxy's
 * two. A call that hangs ends only at its handler's deadline: for the timeout of one attempt, use `OVER_HTTP`.
 */
export function interceptedTransport(transport, proxy) {
  async function answer(request) {
    const input = JSON.parse(typeof request.body === 'string' ? request.body : new TextDecoder().decode(request.body));
    const operation = request.headers['x-amz-target'].split('.')[1];
    async function forward() {
      const { response } = await transport.handle({ ...request, body: JSON.stringify(input) });
      return { status: response.statusCode, body: JSON.parse(response.body) };
    }
    const reply = await proxy.intercept({ operation, input }, forward);
    if (reply === 'hang') return new Promise(() => {});
    if (reply === 'drop') throw Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' });
    return { response: { statusCode: reply.status, headers: {}, body: Buffer.from(JSON.stringify(reply.body)) } };
  }

  async function handle(request, { abortSignal } = {}) {
    abortSignal?.throwIfAborted();
    // As over HTTP, an abort frees the caller, but a call that was already sent can still land.
    return new Promise((resolve, reject) => {
      const abort = () => reject(abortSignal.reason);
      abortSignal?.addEventListener('abort', abort);
      answer(request)
        .then(resolve, reject)
        .finally(() => abortSignal?.removeEventListener('abort', abort));
    });
  }
  return { ...transport, handle };
}
