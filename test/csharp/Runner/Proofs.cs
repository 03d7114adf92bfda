#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Threading.Tasks;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Battleship.Tests
{
    internal static class Proofs
    {
        public static async Task PassTheSharedCases(string path)
        {
            using var reader = new JsonTextReader(new StreamReader(path)) { DateParseHandling = DateParseHandling.None };
            var verdicts = new List<object>();
            foreach (var story in JArray.Load(reader))
            {
                JToken? answer = null;
                var http = new FakeHttp(_ => FakeHttp.Answer(200, answer!.ToString()));
                var client = new BattleshipClient("http://127.0.0.1", new ClientOptions { Http = http });
                foreach (var step in story["steps"]!)
                {
                    answer = step["shot"] == null ? step["game"] : step;
                    if (step["shot"] is { } shot) await client.FireAsync("case", (int)shot["row"]!, (int)shot["col"]!);
                    else await client.GetGameAsync("case");
                }
                answer = story["finished"];
                var proof = await client.VerifyAsync(await client.GetGameAsync("case"));
                object verdict = proof.Ok ? new { ok = true, coverage = proof.Coverage } : new { ok = false, flaw = proof.Flaw };
                verdicts.Add(new { name = (string?)story["name"], verdict });
            }
            Console.WriteLine(JsonConvert.SerializeObject(verdicts));
        }

        public static async Task OutlastARestartAndARematch(string url)
        {
            var folder = Path.Combine(Path.GetTempPath(), Path.GetRandomFileName());
            var (before, _) = await Support.SignUpAsync(url, "Ada", new ClientOptions { Storage = new FileStorage(folder) });
            var game = await before.CreateGameAsync(new NewGame { Mode = "duel", Opponent = "computer" });
            await before.PlaceFleetAsync(game.Id, new FleetRequest { Random = true });
            await before.StartGameAsync(game.Id);
            await before.FireAsync(game.Id, 0, 0);

            var after = new BattleshipClient(url, new ClientOptions { Storage = new FileStorage(folder), Token = $"\uFEFF{before.Token}\r\n" });
            game = await after.ResignAsync(game.Id);
            await after.RematchAsync(game.Id);
            Assert.Equal("whole", (await after.VerifyAsync(game)).Coverage);
            after.ForgetProof(game.Id);
            Assert.Equal("none", (await after.VerifyAsync(game)).Coverage);
            Directory.Delete(folder, recursive: true);
        }

        public static async Task FailNoMoveWhenTheStorageIsFull(string url)
        {
            var (client, _) = await Support.SignUpAsync(url, "Ada", new ClientOptions { Storage = new FullStorage() });
            var game = await client.CreateGameAsync(new NewGame { Mode = "ten-shot" });
            for (var at = 0; game.Status != "finished"; at++) game = (await client.FireAsync(game.Id, at, at)).Game;
            Assert.Equal("none", (await client.VerifyAsync(game)).Coverage);
        }

        private sealed class FullStorage : IStorage
        {
            public string? Read(string key) => "not JSON";

            public void Write(string key, string value) => throw new IOException("Full.");

            public void Delete(string key) => throw new IOException("Full.");
        }
    }
}
