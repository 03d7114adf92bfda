#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    // Following games as they change. Everything here shares one socket, which is open while anything needs it.
    public sealed partial class BattleshipClient
    {
        /// <summary>Yields the game as it is, and then its latest version after each change, until you leave the loop or cancel. It outlasts lost connections.</summary>
        public IAsyncEnumerable<Game> FollowAsync(string gameId, CancellationToken cancellationToken = default) =>
            FollowAsync(gameId, new WatchOptions(), cancellationToken);

        /// <inheritdoc cref="FollowAsync(string, CancellationToken)"/>
        public async IAsyncEnumerable<Game> FollowAsync(string gameId, WatchOptions options, [EnumeratorCancellation] CancellationToken cancellationToken = default)
        {
            await foreach (var game in new Watch<Game>(new WatchedGame(_transport, gameId), _feed, options).RunAsync(cancellationToken))
            {
                _evidence.Change(gameId, evidence => evidence.With(game, Array.Empty<Shot>()));
                yield return game;
            }
        }

        /// <summary>Yields the whole inbox as it is, and then whenever it changes. The items that need the player come first.</summary>
        public IAsyncEnumerable<IReadOnlyList<InboxItem>> FollowInboxAsync(CancellationToken cancellationToken = default) =>
            FollowInboxAsync(new WatchOptions(), cancellationToken);

        /// <inheritdoc cref="FollowInboxAsync(CancellationToken)"/>
        public IAsyncEnumerable<IReadOnlyList<InboxItem>> FollowInboxAsync(WatchOptions options, CancellationToken cancellationToken = default) =>
            new Watch<IReadOnlyList<InboxItem>>(new WatchedInbox(_transport), _feed, options).RunAsync(cancellationToken);

        /// <summary>
        /// Yields each socket message, such as <c>emote</c> and <c>friends</c>. Those sent while the socket is down are lost, so
        /// <c>ready</c> comes at the start and after each gap: fetch what you show then. Without sockets, that is all that it yields.
        /// </summary>
        public IAsyncEnumerable<SocketMessage> ListenAsync(CancellationToken cancellationToken = default) =>
            new Subscription(_feed).RunAsync(cancellationToken);

        /// <summary>Waits for a stranger, and returns the duel with them. It is <c>finished</c> if nobody came.</summary>
        /// <remarks>Cancelling takes the player out of the queue. If an opponent came first, you get the duel even so, and must play it or be a no-show.</remarks>
        public Task<Game> FindOpponentAsync(CancellationToken cancellationToken = default) =>
            FindOpponentAsync(new OpponentSearch(), cancellationToken);

        /// <inheritdoc cref="FindOpponentAsync(CancellationToken)"/>
        public Task<Game> FindOpponentAsync(OpponentSearch search, CancellationToken cancellationToken = default) =>
            new Matchmaking(this, _clock, search).RunAsync(cancellationToken);

        /// <summary>Call this when the app returns from the background. It replaces the socket, and has everything that you follow fetched again.</summary>
        public void CatchUp() => _feed.Reconnect();
    }
}
