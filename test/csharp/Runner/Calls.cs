#nullable enable
using System;
using System.Linq;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Battleship.Tests
{
    /// <summary>The plain calls, on a server whose clock stands at 2030-01-31T18:00:00Z.</summary>
    internal static class Calls
    {
        public static async Task PlayTenShotAndReadTheBoards(string url)
        {
            var (client, id) = await Support.SignUpAsync(url, "2030-01-01T00:00:00+02:00");
            var game = await client.CreateGameAsync(new NewGame { Mode = "ten-shot" });
            await Assert.FailsAsync(ErrorCode.NotYourTurn, () => client.FireAsync(game.Id, 0, 0, new CallOptions { ShotsBefore = 1 }));
            await Assert.FailsAsync(ErrorCode.OffBoard, () => client.FireAsync(game.Id, -1, 0));
            for (var at = 0; game.Status != "finished"; at++) game = (await client.FireAsync(game.Id, at, at)).Game;
            Assert.Equal("whole", (await client.VerifyAsync(game)).Coverage);

            var query = new LeaderboardQuery { Period = "day", Date = "2030-01-31", Friends = true };
            var entry = (await client.GetLeaderboardAsync("ten-shot", query)).Items.Single();
            Assert.Equal((id, "2030-01-01T00:00:00+02:00", game.Score), (entry.Player.Id, entry.Player.Name, entry.Score));
            var noon = new DateTimeOffset(2030, 1, 31, 18, 0, 0, TimeSpan.Zero);
            Assert.Equal((noon, true), (entry.AchievedAt, (client.Now - noon).Duration().TotalSeconds < 60));
            Assert.Equal(game.Score, (await client.GetSharedGameAsync((await client.ShareGameAsync(game.Id)).Code)).Players[0].Score);
        }

        public static async Task LeaveOnlyAtTheDeadlineThatWasSeen(string url)
        {
            var (client, _) = await Support.SignUpAsync(url, "Leaver");
            var game = await client.CreateGameAsync(new NewGame { Mode = "duel", Opponent = "computer" });
            var stale = new CallOptions { AbortIfDeadline = game.Deadline?.AddSeconds(1) };
            await Assert.FailsAsync(ErrorCode.AlreadyStarted, () => client.ResignAsync(game.Id, stale));
            Assert.Equal("finished", (await client.ResignAsync(game.Id, new CallOptions { AbortIfDeadline = game.Deadline })).Status);
        }

        public static async Task FireASalvoOnAChessClock(string url)
        {
            var ((ada, _), (bob, _)) = (await Support.SignUpAsync(url, "Ada"), await Support.SignUpAsync(url, "Bob"));
            var game = await Support.StartDuelAsync(ada, bob, new RulesRequest { Salvo = true, Clock = new ClockRequest { Seconds = 90 } });
            var shooter = game.Turn == Side.You ? ada : bob;
            // The player who was ready first has not seen the opponent's commitment yet.
            await shooter.GetGameAsync(game.Id);
            var squares = Enumerable.Range(0, 5).Select(col => new Square(0, col)).ToList();
            var outcome = await shooter.FireSalvoAsync(game.Id, squares);
            Assert.Equal(true, squares.SequenceEqual(outcome.Results.Select(shot => new Square(shot.Row, shot.Col))));
            Assert.Equal((TimeSpan.FromSeconds(90), TimeSpan.FromSeconds(80)), outcome.Game.ClocksAt(game.CreatedAt.AddSeconds(10)));
            Assert.Equal("whole", (await shooter.VerifyAsync(await shooter.ResignAsync(game.Id))).Coverage);
        }

        public static async Task GoThroughEveryPage(string url)
        {
            var (client, _) = await Support.SignUpAsync(url, "Ada");
            for (var made = 0; made < 7; made++) await client.CreateGameAsync(new NewGame { Mode = made % 3 == 0 ? "practice" : "ten-shot" });
            var query = new GamesQuery { Mode = "ten-shot", Limit = 1 };
            var games = await client.EnumerateGamesAsync(query).ToListAsync();
            Assert.Equal((4, (string?)null), (games.Select(game => game.Id).Distinct().Count(), query.Cursor));
        }

        public static async Task KeepAnyJsonAsItWasWritten(string url)
        {
            var (client, _) = await Support.SignUpAsync(url, "Ada");
            var value = new JObject { ["$id"] = "1", ["at"] = "2030-01-01T00:00:00+02:00", ["none"] = null, ["volume"] = -0.5, ["word"] = "İı🚢" };
            var item = await client.PutDataAsync("settings", value);
            Assert.Equal(true, JToken.DeepEquals(value, (await client.GetDataAsync("settings")).Value));
            await client.PutDataAsync("settings", JValue.CreateNull(), new CallOptions { IfMatch = item.Etag });
            Assert.Equal(JTokenType.Null, (await client.GetDataAsync("settings")).Value.Type);
            await Assert.FailsAsync(ErrorCode.PreconditionFailed, () => client.PutDataAsync("settings", 1, new CallOptions { IfMatch = item.Etag }));
        }

        public static async Task SignInOnASecondDeviceAndOutAgain(string url)
        {
            var (phone, id) = await Support.SignUpAsync(url, "Ada");
            var tablet = new BattleshipClient(url);
            await tablet.SignInAsync(new SignInRequest { Code = (await phone.CreateLinkCodeAsync()).Code });
            Assert.Equal((id, "Ada", true), await tablet.RenameMeAsync(new NameRequest { Hidden = true }) is var me ? (me.Id, me.Name, me.Hidden) : default);
            await tablet.SignOutAsync((await tablet.ListSessionsAsync()).Items.Single(session => session.Current).Id);
            Assert.Equal(((string?)null, 1), (tablet.Token, (await phone.ListSessionsAsync()).Items.Count));
            var invite = (await phone.CreateGameAsync(new NewGame { Mode = "duel", Opponent = "friend" })).Invite;
            Assert.Equal("Ada", (await tablet.PreviewInviteAsync($"https://example.com/#/join/{invite}/")).Host.Name);
        }
    }
}
