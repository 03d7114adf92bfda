#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    // The calls about games that need more than their generated form.
    public sealed partial class BattleshipClient
    {
        /// <summary>Fires one shot. Rows and columns count from 0.</summary>
        public Task<ShotOutcome> FireAsync(string gameId, int row, int col, CancellationToken cancellationToken = default) =>
            FireAsync(gameId, row, col, new CallOptions(), cancellationToken);

        /// <inheritdoc cref="FireAsync(string, int, int, CancellationToken)"/>
        public async Task<ShotOutcome> FireAsync(string gameId, int row, int col, CallOptions options, CancellationToken cancellationToken = default)
        {
            var outcome = await ShootAsync<ShotOutcome>(gameId, Routes.Fire(gameId, row, col, options), cancellationToken);
            Record(gameId, outcome.Game, new[] { new Shot { Row = row, Col = col, Result = outcome.Result, Ship = outcome.Ship } });
            return outcome;
        }

        /// <summary>Fires exactly <c>game.SalvoSize</c> shots.</summary>
        public Task<SalvoOutcome> FireSalvoAsync(string gameId, IEnumerable<Square> shots, CancellationToken cancellationToken = default) =>
            FireSalvoAsync(gameId, shots, new CallOptions(), cancellationToken);

        /// <inheritdoc cref="FireSalvoAsync(string, IEnumerable{Square}, CancellationToken)"/>
        public async Task<SalvoOutcome> FireSalvoAsync(string gameId, IEnumerable<Square> shots, CallOptions options, CancellationToken cancellationToken = default)
        {
            var outcome = await ShootAsync<SalvoOutcome>(gameId, Routes.FireSalvo(gameId, shots, options), cancellationToken);
            Record(gameId, outcome.Game, outcome.Results);
            return outcome;
        }

        /// <summary>Offers or accepts a rematch, and returns the new game.</summary>
        public Task<Game> RematchAsync(string gameId, CancellationToken cancellationToken = default) =>
            RematchAsync(gameId, new CallOptions(), cancellationToken);

        /// <inheritdoc cref="RematchAsync(string, CancellationToken)"/>
        public Task<Game> RematchAsync(string gameId, CallOptions options, CancellationToken cancellationToken = default)
        {
            var call = Routes.Rematch(gameId, options);
            // The answer is another game, whose evidence must not be mixed with this one's.
            call.GameId = null;
            return SendAsync<Game>(call, cancellationToken);
        }

        /// <summary>Keeps a game from expiring, and leaves any label as it is.</summary>
        public Task<Game> SaveGameAsync(string gameId, CancellationToken cancellationToken = default) =>
            SaveGameAsync(gameId, new SaveRequest(), cancellationToken);

        /// <summary>Deletes a solo game or a waiting duel, or declines an offer.</summary>
        public Task DeleteGameAsync(string gameId, CancellationToken cancellationToken = default) =>
            DeleteGameAsync(gameId, new CallOptions(), cancellationToken);

        /// <inheritdoc cref="DeleteGameAsync(string, CancellationToken)"/>
        public async Task DeleteGameAsync(string gameId, CallOptions options, CancellationToken cancellationToken = default)
        {
            await SendAsync(Routes.DeleteGame(gameId, options), cancellationToken);
            ForgetProof(gameId);
        }

        /// <summary>Shows an invite without accepting it, given its code or the whole link.</summary>
        public Task<InvitePreview> PreviewInviteAsync(string invite, CancellationToken cancellationToken = default)
        {
            // If a player has pasted no code at all, the server is sent a dash, so that they get its usual not-found.
            var code = invite?.Split('/').LastOrDefault(part => part.Any(char.IsLetterOrDigit)) ?? "-";
            return SendAsync<InvitePreview>(Routes.PreviewInvite(code), cancellationToken);
        }

        /// <summary>Sends the opponent an emote, such as <c>good-game</c>. It is not retried, since a late or a double emote is worse than a lost one.</summary>
        public Task SendEmoteAsync(string gameId, string emote, CancellationToken cancellationToken = default) =>
            SendAsync(Routes.SendEmote(gameId, emote).Once(), cancellationToken);

        /// <summary>Checks a finished game against the commitment and the answers that this client's storage kept during play.</summary>
        public Task<Proof> VerifyAsync(Game game, CancellationToken cancellationToken = default) =>
            cancellationToken.IsCancellationRequested
                ? Task.FromCanceled<Proof>(cancellationToken)
                : Task.FromResult(_evidence.Read(game.Id).Prove(game));

        /// <summary>Frees the game's place in the storage.</summary>
        public void ForgetProof(string gameId) => _evidence.Forget(gameId);

        /// <summary>The watches get the game from the answer, so <c>Skip-Socket</c> asks the server not to push it too.</summary>
        private async Task<T> ShootAsync<T>(string gameId, Call call, CancellationToken cancellationToken) where T : class
        {
            _evidence.Change(gameId, evidence => evidence.WithShotSent());
            try
            {
                return await _transport.SendAsync<T>(call.WithHeader("Skip-Socket", _feed.SocketId), cancellationToken);
            }
            catch (Exception error) when (error is OperationCanceledException or BattleshipException { IsRetryable: true })
            {
                // The shot may have landed even so. Its push was skipped, so the watches must fetch the game to find out.
                _feed.ReportGap();
                throw;
            }
        }
    }
}
