// Hosts one bundled handler, as Lambda's runtime would. Plain JavaScript, so that no loader adds to its start.
const { handler } = await import(process.argv[2]);

async function invokeAll(events) {
  const invocations = [];
  for (const event of events) {
    const start = performance.now();
    const { statusCode, body } = await handler(event);
    invocations.push({ ms: performance.now() - start, statusCode, body });
  }
  process.send(invocations);
}

process.on('message', invokeAll).on('disconnect', () => process.exit());
