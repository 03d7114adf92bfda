#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using System.Reflection;
using Newtonsoft.Json;

namespace Battleship.Tests
{
    /// <summary>Whole duels against a player whom the TypeScript test provides. Each prints what it saw, as JSON.</summary>
    internal static class Duels
    {
        public static async Task Play(string url, string ruleSet)
        {
            var (client, _) = await Support.SignUpAsync(url, "Çağrı");
            var duel = await client.FindOpponentAsync(new OpponentSearch { RuleSet = ruleSet, Rated = true, OnWaiting = _ => MainThread.Expect() });
            await client.PlaceFleetAsync(duel.Id, new FleetRequest { Random = true });
            await client.StartGameAsync(duel.Id);

            var (connections, shots) = (new List<string>(), new List<object>());
            void OnConnection(Connection connection)
            {
                MainThread.Expect();
                connections.Add(connection.ToString());
            }
            await foreach (var game in client.FollowAsync(duel.Id, new WatchOptions { OnConnection = OnConnection }))
            {
                MainThread.Expect();
                duel = game;
                if (game.Status == "finished") break;
                if (game.Turn != "you") continue;
                var (row, col) = Support.FirstUnknownIn(game.Grid);
                var outcome = await client.FireAsync(game.Id, row, col);
                shots.Add(new { row, col, result = outcome.Result });
            }
            var proof = await client.VerifyAsync(duel);
            Console.WriteLine(JsonConvert.SerializeObject(new { winner = duel.Winner, change = duel.RatingChange?.You, proof, connections, shots }));
        }

        /// <summary>Runs the MonoBehaviour sample as WebGL would: on one thread, with no socket, and with no thread pool and so no timers.</summary>
        public static async Task PlayInWebGL(string url)
        {
            var hasPoolRun = BlockThreadPool();
            const BindingFlags Private = BindingFlags.NonPublic | BindingFlags.Instance;
            var sample = new BattleshipSample.Duel();
            sample.GetType().GetField("url", Private).SetValue(sample, url);
            sample.GetType().GetMethod("Start", Private).Invoke(sample, null);
            while (true)
            {
                await Task.Yield();
                if (!UnityEngine.Debug.Lines.TryDequeue(out var line)) continue;
                if (!line.Contains('\n'))
                {
                    Console.WriteLine(JsonConvert.SerializeObject(new { line, hasPoolRun = hasPoolRun() }));
                    return;
                }
                var (row, col) = Support.FirstUnknownIn(line.Split('\n'));
                sample.Fire(row, col);
            }
        }

        /// <summary>Fills every thread of the pool for good. The function that it returns says whether anything got a thread even so.</summary>
        private static Func<bool> BlockThreadPool()
        {
            var threads = Environment.ProcessorCount;
            Assert.Equal(true, ThreadPool.SetMinThreads(threads, threads) && ThreadPool.SetMaxThreads(threads, threads));
            var blocked = new SemaphoreSlim(0);
            void Block(object _)
            {
                blocked.Release();
                Thread.Sleep(Timeout.Infinite);
            }
            // Mono does not count a thread that is still starting, so it can exceed its maximum. Spare blockers take up such threads.
            const int SpareBlockers = 100;
            for (var blocker = 0; blocker < threads + SpareBlockers; blocker++) ThreadPool.QueueUserWorkItem(Block);
            for (var thread = 0; thread < threads; thread++) blocked.Wait();
            var hasRun = false;
            ThreadPool.QueueUserWorkItem(_ => hasRun = true);
            return () => hasRun;
        }
    }
}
