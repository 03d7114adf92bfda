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
        private const string TokenKey = "battleship:token";

        [SerializeField] private string url = "http://127.0.0.1:3000";

        private readonly CancellationTokenSource _destroyed = new();
        private BattleshipClient? _client;
        private Game? _game;

        public async void Fire(int row, int col)
        {
            if (_client == null || _game?.Turn != "you") return;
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
            _client = new BattleshipClient(url, UnityOptions.Create()) { Token = PlayerPrefs.GetString(TokenKey) };
            if (_client.Token == "")
            {
                PlayerPrefs.SetString(TokenKey, (await _client.SignUpAsync("Unity", cancellationToken)).Token);
                // The token is the only way back to this player, so it is saved at once.
                PlayerPrefs.Save();
            }

            var duel = await _client.FindOpponentAsync(cancellationToken);
            if (duel.Status == "finished") return;
            await _client.PlaceFleetAsync(duel.Id, new FleetRequest { Random = true }, cancellationToken);
            await _client.StartGameAsync(duel.Id, cancellationToken);

            await foreach (var game in _client.FollowAsync(duel.Id, cancellationToken))
            {
                _game = game;
                Debug.Log(string.Join("\n", game.Grid));
                if (game.Status != "finished") continue;
                Debug.Log($"Winner: {game.Winner}. Verified: {(await _client.VerifyAsync(game, cancellationToken)).Ok}.");
                _client.ForgetProof(game.Id);
                return;
            }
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
