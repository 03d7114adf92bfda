#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Battleship
{
    /// <summary>A watch or a subscription. Its members may be called on any thread, and must return at once.</summary>
    internal interface IListener
    {
        /// <summary>False for a solo game, which is never pushed.</summary>
        bool NeedsSocket { get; }

        /// <summary>When this listener wants the socket pinged, given the time of the last message.</summary>
        DateTimeOffset PingAt(DateTimeOffset heardAt);

        /// <summary>Hears every game that was pushed, or that answered one of the client's calls.</summary>
        void OnGame(Game game);

        void OnMessage(SocketMessage message);

        /// <summary>Something may have happened that was not pushed, as when the socket has come or gone.</summary>
        void OnGap();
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

        /// <summary>Set only while the socket brings pushes.</summary>
        public string? SocketId => _socket?.Id;

        private IListener[] Listeners
        {
            get
            {
                lock (_listeners) return _listeners.ToArray();
            }
        }

        public void Add(IListener listener)
        {
            lock (_listeners) _listeners.Add(listener);
            UpdateSocket();
        }

        public void Remove(IListener listener)
        {
            lock (_listeners) _listeners.Remove(listener);
            UpdateSocket();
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

        public DateTimeOffset PingAt(DateTimeOffset heardAt) =>
            Listeners.Select(listener => listener.PingAt(heardAt)).Append(heardAt + Heartbeat.Idle).Min();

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
    }
}
