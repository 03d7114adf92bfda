#nullable enable
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>What a watch follows: one game, or the inbox. Only the watch's own loop calls it.</summary>
    internal interface ISubject<TValue> where TValue : class
    {
        TimeSpan PollInterval { get; }

        bool NeedsSocket { get; }

        /// <summary>The soonest deadline of its games.</summary>
        DateTimeOffset? Deadline { get; }

        /// <summary>The least <see cref="Heartbeat.PatienceFor"/> of its games in which the player awaits their opponent.</summary>
        TimeSpan? Patience { get; }

        Task FetchAsync(CancellationToken cancellationToken);

        /// <summary>Takes a game from a push or an answer. Returns true if the subject is now up to date, which delays the next fetch.</summary>
        bool Offer(Game game);

        /// <summary>The value, if it has changed since it was last taken.</summary>
        TValue? Take();
    }

    /// <summary>The loop behind every watch. It takes pushes, and fetches whenever one could have been missed.</summary>
    internal sealed class Watch<TValue> : IListener where TValue : class
    {
        private static readonly TimeSpan DeadlineSlack = TimeSpan.FromMilliseconds(250);

        private readonly ISubject<TValue> _subject;
        private readonly Feed _feed;
        private readonly WatchOptions _options;
        private readonly Signal _signal;

        // The feed's threads share only these with the loop.
        private readonly ConcurrentQueue<Game> _offered = new();
        private volatile bool _isFetchOwed = true;
        private volatile bool _needsSocket;
        private volatile OpponentsTurn? _opponentsTurn;

        private DateTimeOffset _fetchedAt;
        private DateTimeOffset _upToDateAt;
        private Connection? _connection;

        public Watch(ISubject<TValue> subject, Feed feed, WatchOptions options) =>
            (_subject, _feed, _options, _signal) = (subject, feed, options, new Signal(feed.Clock));

        public bool NeedsSocket => _needsSocket;

        private DateTimeOffset Now => _feed.Clock.Now;

        private TimeSpan PollInterval => _options.PollInterval ?? _subject.PollInterval;

        public DateTimeOffset? PingAt(DateTimeOffset heardAt) =>
            _opponentsTurn is { } turn ? (turn.Since > heardAt ? turn.Since : heardAt) + Heartbeat.SilenceWithin(turn.Patience) : null;

        public void OnGame(Game game)
        {
            _offered.Enqueue(game);
            _signal.Set();
        }

        public void OnMessage(SocketMessage message)
        {
        }

        public void OnGap()
        {
            _isFetchOwed = true;
            _signal.Set();
        }

        /// <summary>A watch can do without a socket. If the cause is its token, its own next fetch throws.</summary>
        public void OnRefusal(BattleshipException refusal)
        {
        }

        public async IAsyncEnumerable<TValue> RunAsync([EnumeratorCancellation] CancellationToken cancellationToken)
        {
            using var listening = _feed.Listen(this, cancellationToken);
            while (true)
            {
                cancellationToken.ThrowIfCancellationRequested();
                TakeOffers();
                if (_subject.Take() is { } value) yield return value;
                else if (_isFetchOwed || !await _signal.WaitAsync(TimeToNextFetch(), cancellationToken)) await FetchAsync(cancellationToken);
            }
        }

        private void TakeOffers()
        {
            while (_offered.TryDequeue(out var game))
            {
                if (_subject.Offer(game)) _upToDateAt = Now;
            }
            _needsSocket = _subject.NeedsSocket;
            _opponentsTurn = _subject.Patience is { } patience ? new OpponentsTurn(_opponentsTurn?.Since ?? Now, patience) : null;
            _feed.UpdateSocket();
        }

        /// <summary>The watch fetches at the deadline and polls after it. A fetch ends an overdue game at once, while the server alone can take minutes.</summary>
        private TimeSpan TimeToNextFetch()
        {
            var deadline = (_subject.Deadline + DeadlineSlack - _feed.Transport.ServerClock.Ahead) ?? DateTimeOffset.MaxValue;
            // A watch with a socket never fetches more often than one without. An opponent's short clock could otherwise spend the player's reads.
            var patience = _subject.Patience < _subject.PollInterval ? _subject.PollInterval : _subject.Patience;
            var (from, quiet) = _connection == Connection.Live && _fetchedAt < deadline
                ? (_upToDateAt, Heartbeat.Shorter(Heartbeat.Idle, patience ?? Heartbeat.Idle))
                : (_fetchedAt, PollInterval);
            // The wait is never longer than the whole interval, because the device's date may have been set back.
            var wait = Heartbeat.Shorter(from + quiet - Now, quiet);
            return _fetchedAt < deadline ? Heartbeat.Shorter(wait, deadline - Now) : wait;
        }

        private async Task FetchAsync(CancellationToken cancellationToken)
        {
            _isFetchOwed = false;
            _fetchedAt = _upToDateAt = Now;
            Connection connection;
            try
            {
                await _subject.FetchAsync(cancellationToken);
                connection = _feed.SocketId != null && _subject.NeedsSocket ? Connection.Live : Connection.Polling;
            }
            catch (BattleshipException error) when (!error.IsLasting)
            {
                connection = Connection.Offline;
            }
            if (connection != _connection) _options.OnConnection?.Invoke(connection);
            _connection = connection;
        }

        private sealed class OpponentsTurn
        {
            public OpponentsTurn(DateTimeOffset since, TimeSpan patience) => (Since, Patience) = (since, patience);

            public DateTimeOffset Since { get; }

            public TimeSpan Patience { get; }
        }
    }
}
