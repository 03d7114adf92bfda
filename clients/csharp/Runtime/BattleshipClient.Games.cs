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
        public Task<ShotOutcome> FireAsync(string id, int row, int col, CancellationToken cancellationToken = default) =>
            FireAsync(id, row, col, new CallOptions(), cancellationToken);

        /// <inheritdoc cref="FireAsync(string, int, int, CancellationToken)"/>
        public async Task<ShotOutcome> FireAsync(string id, int row, int col, CallOptions options, CancellationToken cancellationToken = default)
        {
            var outcome = await ShootAsync<ShotOutcome>(id, Routes.Fire(id, row, col, options), cancellationToken);
            Record(id, outcome.Game, new[] { new Shot { Row = row, Col = col, Result = outcome.Result, Ship = outcome.Ship } });
            return outcome;
        }

        /// <summary>Fires exactly <c>game.SalvoSize</c> shots.</summary>
        public Task<SalvoOutcome> FireSalvoAsync(string id, IEnumerable<Square> shots, CancellationToken cancellationToken = default) =>
            FireSalvoAsync(id, shots, new CallOptions(), cancellationToken);

        /// <inheritdoc cref="FireSalvoAsync(string, IEnumerable{Square}, CancellationToken)"/>
        public async Task<SalvoOutcome> FireSalvoAsync(string id, IEnumerable<Square> shots, CallOptions options, CancellationToken cancellationToken = default)
        {
            var outcome = await ShootAsync<SalvoOutcome>(id, Routes.FireSalvo(id, shots, options), cancellationToken);
            Record(id, outcome.Game, outcome.Results);
            return outcome;
        }

        /// <summary>Offers or accepts a rematch, and returns the new game.</summary>
        public Task<Game> RematchAsync(string id, CancellationToken cancellationToken = default) =>
            RematchAsync(id, new CallOptions(), cancellationToken);

        /// <inheritdoc cref="RematchAsync(string, CancellationToken)"/>
        public Task<Game> RematchAsync(string id, CallOptions options, CancellationToken cancellationToken = default)
        {
            var call = Routes.Rematch(id, options);
            // The answer is another game, whose evidence must not be mixed with this one's.
            call.GameId = null;
            return SendAsync<Game>(call, cancellationToken);
        }

        /// <summary>Deletes a solo game or a waiting duel, or declines an offer.</summary>
        public async Task DeleteGameAsync(string id, CancellationToken cancellationToken = default)
        {
            await SendAsync(Routes.DeleteGame(id, new CallOptions()), cancellationToken);
            ForgetProof(id);
        }

        /// <summary>Shows an invite without accepting it, given its code or the whole link.</summary>
        public Task<InvitePreview> PreviewInviteAsync(string invite, CancellationToken cancellationToken = default) =>
            SendAsync<InvitePreview>(Routes.PreviewInvite(invite.Split('/').LastOrDefault(part => part.Any(char.IsLetterOrDigit)) ?? "-"), cancellationToken);

        /// <summary>Sends the opponent an emote, such as <c>good-game</c>. It is not retried, since a late or a double emote is worse than a lost one.</summary>
        public Task SendEmoteAsync(string id, string emote, CancellationToken cancellationToken = default) =>
            SendAsync(Routes.SendEmote(id, emote).Once(), cancellationToken);

        /// <summary>Checks a finished game against the commitment and the answers that this client's storage kept during play.</summary>
        public Task<Proof> VerifyAsync(Game game, CancellationToken cancellationToken = default) =>
            cancellationToken.IsCancellationRequested
                ? Task.FromCanceled<Proof>(cancellationToken)
                : Task.FromResult(_evidence.Read(game.Id).Prove(game));

        /// <summary>Frees the game's place in the storage.</summary>
        public void ForgetProof(string gameId) => _evidence.Forget(gameId);

        /// <summary>The watches get the game from the answer, so <c>Skip-Socket</c> asks the server not to push it too.</summary>
        private async Task<T> ShootAsync<T>(string id, Call call, CancellationToken cancellationToken) where T : class
        {
            _evidence.Change(id, evidence => evidence.WithShotSent());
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
