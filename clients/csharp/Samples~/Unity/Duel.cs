#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;
using Battleship;
using UnityEngine;

namespace BattleshipSample
{
    /// <summary>Plays a duel with a stranger. Have your board call <see cref="Fire"/>. Everything here runs on the main thread.</summary>
    public sealed class Duel : MonoBehaviour
    {
        [SerializeField] private string url = "http://127.0.0.1:3000";

        private readonly CancellationTokenSource _destroyed = new();
        private BattleshipClient? _client;
        private Game? _game;

        public async void Fire(int row, int col)
        {
            if (_client == null || _game?.Turn != Side.You) return;
            var aimed = new CallOptions { ShotsBefore = _game.Shots.Count };
            await LogErrorsAsync(_client.FireAsync(_game.Id, row, col, aimed, _destroyed.Token));
        }

        private async void Start() => await LogErrorsAsync(PlayAsync(_destroyed.Token));

        private void OnApplicationPause(bool isPaused)
        {
            if (!isPaused) _client?.CatchUp();
        }

        private void OnDestroy() => _destroyed.Cancel();

        private async Task PlayAsync(CancellationToken cancellationToken)
        {
            // Each server has its own players, so each has its own stored token.
            var tokenKey = $"battleship:token:{url}";
            var client = _client = new BattleshipClient(url, UnityOptions.Create()) { Token = PlayerPrefs.GetString(tokenKey) };
            if (client.Token == null)
            {
                PlayerPrefs.SetString(tokenKey, (await client.SignUpAsync("Unity", cancellationToken)).Token);
                // The token is the only way back to this player, so it is saved at once.
                PlayerPrefs.Save();
            }

            // A duel that was left unfinished is resumed, because abandoning it would count against the player.
            var unfinished = (await client.GetInboxAsync(cancellationToken)).Items.Find(item => item.Status != GameStatus.Waiting);
            var gameId = unfinished?.Id ?? (await client.FindOpponentAsync(cancellationToken)).Id;
            await foreach (var game in client.FollowAsync(gameId, cancellationToken))
            {
                _game = game;
                if (game.Status == GameStatus.Finished) break;
                if (game.Status == GameStatus.Placing && game.Ready?.You == false) await LogErrorsAsync(GetReadyAsync(client, gameId, cancellationToken));
                Debug.Log(string.Join("\n", game.Grid));
            }

            var proof = await client.VerifyAsync(_game!, cancellationToken);
            Debug.Log(_game!.Winner == null ? $"The duel never began: {_game.AbortReason}." : $"Winner: {_game.Winner}. Proof: {proof.Coverage ?? proof.Flaw}.");
            client.ForgetProof(gameId);
        }

        private static async Task GetReadyAsync(BattleshipClient client, string gameId, CancellationToken cancellationToken)
        {
            await client.PlaceFleetAsync(gameId, new FleetRequest { Random = true }, cancellationToken);
            await client.StartGameAsync(gameId, cancellationToken);
        }

        private static async Task LogErrorsAsync(Task work)
        {
            try
            {
                await work;
            }
            catch (BattleshipException error)
            {
                Debug.Log($"{error.Code}: {error.Message}");
            }
            catch (OperationCanceledException)
            {
                // The object was destroyed, or play mode has ended.
            }
        }
    }
}
