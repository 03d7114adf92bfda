#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship.Tests
{
    internal static class Support
    {
        public static async Task<(BattleshipClient Client, string Id)> SignUpAsync(string url, string name, ClientOptions? options = null)
        {
            var client = new BattleshipClient(url, options);
            return (client, (await client.SignUpAsync(name)).Player.Id);
        }

        /// <summary>Returns a duel in play, as the host sees it.</summary>
        public static async Task<Game> StartDuelAsync(BattleshipClient host, BattleshipClient guest, RulesRequest? rules = null)
        {
            var game = await host.CreateGameAsync(new NewGame { Mode = "duel", Opponent = "friend", Rules = rules });
            await guest.JoinGameAsync(game.Invite!);
            foreach (var player in new[] { guest, host })
            {
                await player.PlaceFleetAsync(game.Id, new FleetRequest { Random = true });
                game = await player.StartGameAsync(game.Id);
            }
            return game;
        }

        public static (int Row, int Col) FirstUnknownIn(IList<string> grid)
        {
            var row = grid.First(marks => marks.Contains('-'));
            return (grid.IndexOf(row), row.IndexOf('-'));
        }

        public static async Task<T> NextAsync<T>(this IAsyncEnumerator<T> values, Func<T, bool> isWanted)
        {
            while (await values.MoveNextAsync() && !isWanted(values.Current))
            {
            }
            return values.Current;
        }

        public static async Task<List<T>> ToListAsync<T>(this IAsyncEnumerable<T> values)
        {
            var list = new List<T>();
            await foreach (var value in values) list.Add(value);
            return list;
        }
    }

    /// <summary>Answers each request with a function, and remembers them all.</summary>
    internal sealed class FakeHttp : IHttp
    {
        private readonly Func<HttpCall, CancellationToken, Task<HttpAnswer>> _answer;

        public FakeHttp(Func<HttpCall, CancellationToken, Task<HttpAnswer>> answer) => _answer = answer;

        public FakeHttp(Func<int, HttpAnswer> answerToTry) => _answer = (_, _) => Task.FromResult(answerToTry(Requests.Count));

        public List<HttpCall> Requests { get; } = new();

        public static HttpAnswer Answer(int status, string body, string header = "Server", string value = "fake") =>
            new(status, new Dictionary<string, string> { [header] = value }, body);

        public Task<HttpAnswer> SendAsync(HttpCall request, CancellationToken cancellationToken)
        {
            lock (Requests) Requests.Add(request);
            return _answer(request, cancellationToken);
        }
    }
}
