#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>One search for a stranger. All its requests share one idempotency key.</summary>
    internal sealed class Matchmaking
    {
        // Each repeat of the request counts towards the hourly limit on new games, so a long wait repeats it less often.
        private const int QuickAsks = 17;
        private static readonly TimeSpan AsksEvery = TimeSpan.FromSeconds(7);
        private static readonly TimeSpan LaterAsksEvery = TimeSpan.FromSeconds(60);
        private static readonly TimeSpan TimeToLeave = TimeSpan.FromSeconds(3);

        private readonly BattleshipClient _client;
        private readonly IClock _clock;
        private readonly Action<Game>? _onWaiting;
        private readonly NewGame _request;
        private readonly CallOptions _key = new() { IdempotencyKey = Call.NewKey() };

        public Matchmaking(BattleshipClient client, IClock clock, OpponentSearch search)
        {
            (_client, _clock, _onWaiting) = (client, clock, search.OnWaiting);
            _request = new NewGame
            {
                Mode = "duel",
                Opponent = "anyone",
                RuleSet = search.RuleSet,
                Rules = search.Rules,
                Rated = search.Rated,
                ArenaId = search.ArenaId,
                WaitSeconds = search.WaitSeconds,
            };
        }

        public async Task<Game> RunAsync(CancellationToken cancellationToken)
        {
            cancellationToken.ThrowIfCancellationRequested();
            Game? wait = null;
            try
            {
                wait = await AskAsync(cancellationToken);
                if (wait.Status != "waiting") return wait;
                _onWaiting?.Invoke(wait);
                return await WaitAsync(wait, cancellationToken);
            }
            catch (Exception error) when (wait != null || error is OperationCanceledException)
            {
                if (await LeaveAsync(wait) is { } duel) return duel;
                throw;
            }
        }

        private static bool HasOpponent(Game game) => game.Status is GameStatus.Placing or GameStatus.Playing;

        private Task<Game> AskAsync(CancellationToken cancellationToken) => _client.CreateGameAsync(_request, _key, cancellationToken);

        /// <summary>
        /// Waits in two ways at once. Following the waiting game shows when an opponent joins it. Repeating the request finds an
        /// opponent who is waiting in a game of their own.
        /// </summary>
        private async Task<Game> WaitAsync(Game wait, CancellationToken cancellationToken)
        {
            using var waiting = CancellationTokenSource.CreateLinkedTokenSource(cancellationToken);
            var first = await Task.WhenAny(KeepAskingAsync(waiting.Token), KeepFollowingAsync(wait, waiting.Token));
            waiting.Cancel();
            return await first;
        }

        private async Task<Game> KeepAskingAsync(CancellationToken cancellationToken)
        {
            for (var asks = 0; ; asks++)
            {
                await _clock.DelayAsync(asks < QuickAsks ? AsksEvery : LaterAsksEvery, cancellationToken);
                try
                {
                    if (await AskAsync(cancellationToken) is { Status: not "waiting" } game) return game;
                }
                catch (BattleshipException error) when (error.IsRetryable)
                {
                    // The wait is still open, and the next request may get through.
                }
            }
        }

        private async Task<Game> KeepFollowingAsync(Game wait, CancellationToken cancellationToken)
        {
            await foreach (var game in _client.FollowAsync(wait.Id, cancellationToken))
            {
                wait = game;
                if (game.Status != "waiting") break;
            }
            // The waiting game also finishes when a repeated request moves the player to another game. Asking again gives that game.
            return wait.Status == "finished" ? await AskAsync(cancellationToken) : wait;
        }

        /// <summary>Takes the player out of the queue. Returns their duel if an opponent came first.</summary>
        private async Task<Game?> LeaveAsync(Game? wait)
        {
            using var timeLimit = new TimeLimit(_clock, TimeToLeave, CancellationToken.None);
            try
            {
                // A first request that was cancelled may have made a wait even so. Repeating it is the only way to learn its id.
                wait ??= await AskAsync(timeLimit.Token);
                if (HasOpponent(wait)) return wait;
                try
                {
                    await _client.DeleteGameAsync(wait.Id, timeLimit.Token);
                }
                catch (BattleshipException error) when (error.Code is ErrorCode.AlreadyStarted or ErrorCode.NotFound)
                {
                    // The next request finds out what became of the wait.
                }
                var game = await AskAsync(timeLimit.Token);
                return HasOpponent(game) ? game : null;
            }
            catch (Exception error) when (error is BattleshipException or OperationCanceledException)
            {
                return null;
            }
        }
    }
}
