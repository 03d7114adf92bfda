#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship.Tests
{
    /// <summary>These need no server.</summary>
    internal static class Retries
    {
        private static readonly NewGame TenShot = new() { Mode = "ten-shot" };

        private static string Problem(string code) => $"{{\"code\":\"{code}\",\"detail\":\"Why.\",\"requestId\":\"r\"}}";

        private static BattleshipClient ClientOn(IHttp http, IClock? clock = null) =>
            new(" http://127.0.0.1/game/v1/ ", new ClientOptions { Http = http, Token = "ada.secret", Clock = clock ?? new SkippingClock() });

        public static async Task SendOneKeyAndNoUnsetField(string _)
        {
            var http = new FakeHttp(tries => tries switch
            {
                1 => throw new IOException("Cut."),
                2 => FakeHttp.Answer(502, "<html>"),
                3 => FakeHttp.Answer(409, Problem("conflict")),
                4 => FakeHttp.Answer(429, Problem("rate-limited"), "retry-after", "12"),
                _ => FakeHttp.Answer(201, "{\"id\":\"g\",\"mode\":\"new-mode\",\"new\":[1]}"),
            });
            var clock = new SkippingClock();
            var client = ClientOn(http, clock);
            Assert.Equal("new-mode", (await client.CreateGameAsync(TenShot)).Mode);
            Assert.Equal(true, clock.Skipped.Last().TotalSeconds is > 12 and <= 14);
            await client.CreateGameAsync(TenShot);
            Assert.Equal("5 1", string.Join(" ", http.Requests.GroupBy(it => it.Headers["Idempotency-Key"]).Select(tries => tries.Count())));
            Assert.Equal(("http://127.0.0.1/game/v1/games", "{\"mode\":\"ten-shot\"}"), (http.Requests[0].Url, http.Requests[0].Body));
        }

        public static async Task GiveUpWithATypedError(string _)
        {
            foreach (var (answer, code, tries) in new[]
            {
                (FakeHttp.Answer(503, Problem("unavailable")), ErrorCode.Unavailable, 7),
                (FakeHttp.Answer(503, Problem("maintenance")), ErrorCode.Maintenance, 1),
                (FakeHttp.Answer(429, Problem("rate-limited"), "Retry-After", "31"), ErrorCode.RateLimited, 1),
                (FakeHttp.Answer(418, Problem("new-code")), "new-code", 1),
                (FakeHttp.Answer(403, "{\"message\":\"Forbidden\"}"), ErrorCode.Gateway, 1),
                (FakeHttp.Answer(200, "<html>Sign in to the hotel's network"), ErrorCode.Gateway, 1),
            })
            {
                var http = new FakeHttp(_ => answer);
                var error = await Assert.ThrowsAsync<BattleshipException>(() => ClientOn(http).CreateGameAsync(TenShot));
                Assert.Equal((code, answer.Status, tries), (error.Code, error.Status, http.Requests.Count));
            }
        }

        public static async Task NameTheFieldOrTheLimit(string _)
        {
            var http = new FakeHttp(_ => FakeHttp.Answer(401, "{\"code\":\"unauthorized\",\"field\":\"code\",\"limit\":\"noShows\"}"));
            var error = await Assert.ThrowsAsync<BattleshipException>(() => ClientOn(http).CreateGameAsync(TenShot));
            Assert.Equal(("code", "noShows"), (error.Field, error.Limit));
        }

        public static async Task TellATimeoutFromACancellation(string _)
        {
            var http = new FakeHttp(async (_, token) =>
            {
                await Task.Delay(Timeout.Infinite, token);
                throw new InvalidOperationException();
            });
            var hasty = new BattleshipClient("http://127.0.0.1", new ClientOptions { Http = http, Retries = 0, Timeout = TimeSpan.FromMilliseconds(20) });
            await Assert.FailsAsync(ErrorCode.Network, () => hasty.GetMeAsync());
            using var cancelling = new CancellationTokenSource(20);
            await Assert.ThrowsAsync<OperationCanceledException>(() => ClientOn(http).GetMeAsync(cancelling.Token));
            Assert.Equal(2, http.Requests.Count);
        }

        public static async Task TakeALostDeletionAsDoneButNeverRepeatAnEmote(string _)
        {
            var client = ClientOn(new FakeHttp(tries => tries <= 2 ? throw new IOException("Cut.") : FakeHttp.Answer(401, Problem("unauthorized"))));
            await Assert.FailsAsync(ErrorCode.Network, () => client.SendEmoteAsync("g", "hello"));
            await client.DeleteMeAsync();
            Assert.Equal(null, client.Token);
        }

        public static async Task RefuseAnAddressOrAnIdThatLeadsElsewhere(string _)
        {
            await Assert.ThrowsAsync<ArgumentException>(() => new BattleshipClient("localhost:3000").GetMeAsync());
            var http = new FakeHttp(_ => FakeHttp.Answer(204, ""));
            foreach (var key in new[] { "", ".", ".." }) await Assert.ThrowsAsync<ArgumentException>(() => ClientOn(http).DeleteDataAsync(key));
            await ClientOn(http).DeleteDataAsync("a/b?c");
            Assert.Equal("http://127.0.0.1/game/v1/players/me/data/a%2Fb%3Fc", http.Requests.Single().Url);
        }

        /// <summary>Skips each pause between tries. A try's own timeout of 15 s still takes its time.</summary>
        private sealed class SkippingClock : IClock
        {
            public List<TimeSpan> Skipped { get; } = new();

            public DateTimeOffset Now => DateTimeOffset.UtcNow;

            public Task DelayAsync(TimeSpan delay, CancellationToken cancellationToken)
            {
                if (delay == new ClientOptions().Timeout) return Task.Delay(delay, cancellationToken);
                Skipped.Add(delay);
                return Task.CompletedTask;
            }
        }
    }
}
