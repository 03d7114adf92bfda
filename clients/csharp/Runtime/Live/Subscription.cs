#nullable enable
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Battleship
{
    /// <summary>Queues the socket's messages for one loop of the app's.</summary>
    internal sealed class Subscription : IListener
    {
        private readonly Feed _feed;
        private readonly Signal _signal;
        private readonly ConcurrentQueue<SocketMessage> _messages = new();

        public Subscription(Feed feed) => (_feed, _signal) = (feed, new Signal(feed.Clock));

        public bool NeedsSocket => true;

        public DateTimeOffset PingAt(DateTimeOffset heardAt) => heardAt + Heartbeat.Idle;

        public void OnGame(Game game)
        {
        }

        public void OnMessage(SocketMessage message)
        {
            _messages.Enqueue(message);
            _signal.Set();
        }

        public void OnGap()
        {
            if (_feed.SocketId != null) OnMessage(new SocketMessage { Type = "ready" });
        }

        public async IAsyncEnumerable<SocketMessage> RunAsync([EnumeratorCancellation] CancellationToken cancellationToken)
        {
            _feed.Add(this);
            try
            {
                // A watch may have opened the socket already.
                OnGap();
                while (true)
                {
                    cancellationToken.ThrowIfCancellationRequested();
                    if (_messages.TryDequeue(out var message)) yield return message;
                    else await _signal.WaitAsync(Heartbeat.Idle, cancellationToken);
                }
            }
            finally
            {
                _feed.Remove(this);
            }
        }
    }
}
