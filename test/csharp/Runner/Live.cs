#nullable enable
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship.Tests
{
    /// <summary>The socket, the watches and matchmaking.</summary>
    internal static class Live
    {
        public static async Task ShareOneSocketAndCloseItAfterwards(string url)
        {
            var sockets = new SpiedSockets();
            var (ada, adaId) = await Support.SignUpAsync(url, "Ada", new ClientOptions { Sockets = sockets });
            var (bob, _) = await Support.SignUpAsync(url, "Bob");
            await using (var messages = ada.ListenAsync().GetAsyncEnumerator())
            await using (var inbox = ada.FollowInboxAsync().GetAsyncEnumerator())
            {
                await messages.NextAsync(message => message.Type == "ready");
                await inbox.NextAsync(items => items.Count == 0);
                await bob.AddFriendAsync(adaId);
                await messages.NextAsync(message => message.Type == "friends");

                var offer = await bob.CreateGameAsync(new NewGame { Mode = "duel", Opponent = "friend", PlayerId = adaId });
                Assert.Equal((await ada.GetInboxAsync()).Items, await inbox.NextAsync(items => items.Count == 1));
                await ada.AcceptAsync(offer.Id);
                await bob.SendEmoteAsync(offer.Id, "hello");
                Assert.Equal("hello", (await messages.NextAsync(message => message.GameId == offer.Id)).Emote);
                await bob.ResignAsync(offer.Id);
                await inbox.NextAsync(items => items.Count == 0);
            }
            await sockets.Opened.Single().Closed.Task;
        }

        /// <summary>A slow duel is not fetched for a minute, and this check is given less time than that.</summary>
        public static async Task CatchUpAfterASuspension(string url)
        {
            var (ada, bob, duel, sockets, following) = await FollowWithADeadSocketAsync(url, null);
            await bob.ResignAsync(duel.Id);
            var ending = following.NextAsync(game => game.Status == "finished");
            ada.CatchUp();
            await ending;
            await sockets.Opened.First().Closed.Task;
        }

        public static async Task ReplaceADeadSocketWithinATurn(string url)
        {
            var (_, _, _, sockets, following) = await FollowWithADeadSocketAsync(url, new RulesRequest { TurnSeconds = 10 });
            _ = following.NextAsync(game => game.Status == "finished");
            await sockets.Opened.First().Closed.Task;
            Assert.Equal("{\"type\":\"ping\"}", sockets.Opened.First().LastSent);
        }

        public static async Task StopListeningWithAWrongToken(string url)
        {
            var client = new BattleshipClient(url, new ClientOptions { Token = "wrong" });
            await Assert.FailsAsync(ErrorCode.Unauthorized, () => client.ListenAsync().ToListAsync());
        }

        public static async Task CloseTheSocketWhenCancelledInTheBodyOfALoop(string url)
        {
            var sockets = new SpiedSockets();
            var (ada, _) = await Support.SignUpAsync(url, "Ada", new ClientOptions { Sockets = sockets });
            using var cancelling = new CancellationTokenSource();
            await ada.ListenAsync(cancelling.Token).GetAsyncEnumerator().MoveNextAsync();
            cancelling.Cancel();
            await sockets.Opened.Single().Closed.Task;
        }

        public static async Task LeaveTheQueueWhenCancelled(string url)
        {
            var (ada, _) = await Support.SignUpAsync(url, "Ada");
            using var cancelling = new CancellationTokenSource();
            var search = new OpponentSearch { OnWaiting = _ => cancelling.Cancel() };
            await Assert.ThrowsAsync<OperationCanceledException>(() => ada.FindOpponentAsync(search, cancelling.Token));
            Assert.Equal(0, (await ada.GetInboxAsync()).Items.Count);
        }

        public static async Task KeepAnOpponentWhoCameDuringACancelledRequest(string url)
        {
            var (bob, _) = await Support.SignUpAsync(url, "Bob");
            var wait = await bob.CreateGameAsync(new NewGame { Mode = "duel", Opponent = "anyone" });
            using var cancelling = new CancellationTokenSource();
            var http = new FakeHttp(async (request, token) =>
            {
                var answer = await new SystemHttp().SendAsync(request, token);
                if (request.Url.EndsWith("/games", StringComparison.Ordinal)) cancelling.Cancel();
                token.ThrowIfCancellationRequested();
                return answer;
            });
            var (ada, _) = await Support.SignUpAsync(url, "Ada", new ClientOptions { Http = http });
            Assert.Equal(wait.Id, (await ada.FindOpponentAsync(cancelling.Token)).Id);
        }

        public static async Task EndASearchThatNobodyAnswers(string url)
        {
            var (ada, _) = await Support.SignUpAsync(url, "Ada");
            Assert.Equal("nobody-came", (await ada.FindOpponentAsync(new OpponentSearch { WaitSeconds = 1 })).AbortReason);
        }

        /// <summary>Ada follows a duel in which it is Bob's turn. Her socket then hears nothing more, but does not close.</summary>
        private static async Task<(BattleshipClient, BattleshipClient, Game, SpiedSockets, IAsyncEnumerator<Game>)> FollowWithADeadSocketAsync(string url, RulesRequest? rules)
        {
            var sockets = new SpiedSockets();
            var (ada, _) = await Support.SignUpAsync(url, "Ada", new ClientOptions { Sockets = sockets });
            var (bob, _) = await Support.SignUpAsync(url, "Bob");
            var duel = await Support.StartDuelAsync(ada, bob, rules);
            if (duel.Turn == "you") await ada.FireAsync(duel.Id, 0, 0);
            await using var messages = ada.ListenAsync().GetAsyncEnumerator();
            await messages.NextAsync(message => message.Type == "ready");
            var following = ada.FollowAsync(duel.Id).GetAsyncEnumerator();
            await following.MoveNextAsync();
            sockets.Opened.Single().IsDead = true;
            return (ada, bob, duel, sockets, following);
        }

        private sealed class SpiedSockets : ISocketFactory
        {
            public ConcurrentQueue<SpiedSocket> Opened { get; } = new();

            public async Task<ISocket> ConnectAsync(string url, CancellationToken cancellationToken)
            {
                var socket = new SpiedSocket(await new SystemSockets().ConnectAsync(url, cancellationToken));
                Opened.Enqueue(socket);
                return socket;
            }
        }

        private sealed class SpiedSocket : ISocket
        {
            private readonly ISocket _real;

            public SpiedSocket(ISocket real) => _real = real;

            public bool IsDead { get; set; }

            public string? LastSent { get; private set; }

            public TaskCompletionSource<bool> Closed { get; } = new(TaskCreationOptions.RunContinuationsAsynchronously);

            public Task SendAsync(string text, CancellationToken cancellationToken) => _real.SendAsync(LastSent = text, cancellationToken);

            public async Task<string?> ReceiveAsync(CancellationToken cancellationToken)
            {
                var text = await _real.ReceiveAsync(cancellationToken);
                if (IsDead) await Task.Delay(Timeout.Infinite, cancellationToken);
                return text;
            }

            public void Dispose()
            {
                _real.Dispose();
                Closed.TrySetResult(true);
            }
        }
    }
}
