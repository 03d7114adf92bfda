#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;

namespace Battleship
{
    /// <summary>A watch or a subscription. Its members may be called on any thread, and must return at once.</summary>
    internal interface IListener
    {
        /// <summary>False for a solo game, which is never pushed.</summary>
        bool NeedsSocket { get; }

        /// <summary>When this listener wants the socket pinged, given the time of the last message. Null leaves it to the feed.</summary>
        DateTimeOffset? PingAt(DateTimeOffset heardAt);

        /// <summary>Hears every game that was pushed, or that answered one of the client's calls.</summary>
        void OnGame(Game game);

        void OnMessage(SocketMessage message);

        /// <summary>Something may have happened that was not pushed, as when the socket has come or gone.</summary>
        void OnGap();

        /// <summary>The server will not give this client a socket, as when its token is wrong.</summary>
        void OnRefusal(BattleshipException refusal);
    }

    /// <summary>Hands games and messages to a client's listeners. They share one socket, which is open while any needs it.</summary>
    internal sealed class Feed
    {
        private readonly ISocketFactory? _sockets;
        private readonly List<IListener> _listeners = new();
        private volatile KeptSocket? _socket;

        public Feed(Transport transport, ISocketFactory? sockets, IClock clock) => (Transport, _sockets, Clock) = (transport, sockets, clock);

        public Transport Transport { get; }

        public IClock Clock { get; }

        public bool HasSockets => _sockets != null;

        /// <summary>Set only while the socket brings pushes.</summary>
        public string? SocketId => _socket?.Id;

        private IListener[] Listeners
        {
            get
            {
                lock (_listeners) return _listeners.ToArray();
            }
        }

        /// <summary>
        /// Adds a listener, until the result is disposed of or the token is cancelled. Cancelling takes effect even while the
        /// app is busy in the body of its loop, so that the socket does not stay open.
        /// </summary>
        public IDisposable Listen(IListener listener, CancellationToken cancellationToken)
        {
            lock (_listeners) _listeners.Add(listener);
            UpdateSocket();
            return new Listening(() =>
            {
                lock (_listeners) _listeners.Remove(listener);
                UpdateSocket();
            }, cancellationToken);
        }

        public void Publish(Game game)
        {
            foreach (var listener in Listeners) listener.OnGame(game);
        }

        public void Receive(SocketMessage message)
        {
            if (message is { Type: "game", Game: { } game }) Publish(game);
            foreach (var listener in Listeners) listener.OnMessage(message);
        }

        public void ReportGap()
        {
            foreach (var listener in Listeners) listener.OnGap();
        }

        public void ReportRefusal(BattleshipException refusal)
        {
            foreach (var listener in Listeners) listener.OnRefusal(refusal);
        }

        public DateTimeOffset PingAt(DateTimeOffset heardAt) =>
            Listeners.Select(listener => listener.PingAt(heardAt)).Append(heardAt + Heartbeat.Idle).Min().GetValueOrDefault();

        public void Reconnect()
        {
            UpdateSocket(replace: true);
            ReportGap();
        }

        /// <summary>Opens or closes the socket and moves its next ping, to suit what the listeners need now.</summary>
        public void UpdateSocket(bool replace = false)
        {
            KeptSocket? before, after;
            lock (_listeners)
            {
                before = _socket;
                if (_sockets == null || !_listeners.Exists(listener => listener.NeedsSocket)) _socket = null;
                else if (replace || before == null) _socket = new KeptSocket(this, _sockets);
                after = _socket;
            }
            if (before == after)
            {
                after?.Reschedule();
                return;
            }
            before?.Close();
            after?.Open();
        }

        private sealed class Listening : IDisposable
        {
            private readonly Action _stop;
            private readonly CancellationTokenRegistration _link;

            public Listening(Action stop, CancellationToken cancellationToken) => (_stop, _link) = (stop, cancellationToken.Register(stop));

            public void Dispose()
            {
                _link.Dispose();
                _stop();
            }
        }
    }
}
