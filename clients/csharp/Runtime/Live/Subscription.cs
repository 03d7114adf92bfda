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
        private volatile BattleshipException? _refusal;

        public Subscription(Feed feed) => (_feed, _signal) = (feed, new Signal(feed.Clock));

        public bool NeedsSocket => true;

        public DateTimeOffset? PingAt(DateTimeOffset heardAt) => null;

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
            // An app fetches what it shows on ready, so it must get one even where there will never be a socket.
            if (_feed.SocketId != null || !_feed.HasSockets) OnMessage(new SocketMessage { Type = "ready" });
        }

        public void OnRefusal(BattleshipException refusal)
        {
            _refusal = refusal;
            _signal.Set();
        }

        public async IAsyncEnumerable<SocketMessage> RunAsync([EnumeratorCancellation] CancellationToken cancellationToken)
        {
            using var listening = _feed.Listen(this, cancellationToken);
            // A watch may have opened the socket already.
            OnGap();
            while (true)
            {
                cancellationToken.ThrowIfCancellationRequested();
                if (_messages.TryDequeue(out var message)) yield return message;
                else if (_refusal != null) throw _refusal;
                else await _signal.WaitAsync(Heartbeat.Idle, cancellationToken);
            }
        }
    }
}
