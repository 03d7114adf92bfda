#nullable enable
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    // The calls about accounts that need more than their generated form.
    public sealed partial class BattleshipClient
    {
        /// <summary>Makes a new player, and sets <see cref="Token"/>.</summary>
        public Task<Credentials> SignUpAsync(string name, CancellationToken cancellationToken = default) =>
            SignUpAsync(new NameRequest { Name = name }, cancellationToken);

        /// <summary>Changes the player's name, on every board too. The other overload also sets their privacy.</summary>
        public Task<Player> RenameMeAsync(string name, CancellationToken cancellationToken = default) =>
            RenameMeAsync(new NameRequest { Name = name }, cancellationToken);

        /// <summary>Deletes the player for good, and clears <see cref="Token"/>.</summary>
        public async Task DeleteMeAsync(CancellationToken cancellationToken = default)
        {
            await RemoveAsync(Routes.DeleteMe(), ErrorCode.Unauthorized, cancellationToken);
            Token = null;
        }

        /// <summary>Ends one of the player's sessions. A player with no other session, identity or recovery key is then lost for good.</summary>
        public async Task SignOutAsync(string sessionId, CancellationToken cancellationToken = default)
        {
            var isOwn = (await ListSessionsAsync(cancellationToken)).Items.Exists(session => session.Current && session.Id == sessionId);
            await RemoveAsync(Routes.SignOut(sessionId), isOwn ? ErrorCode.Unauthorized : ErrorCode.NotFound, cancellationToken);
            if (isOwn) Token = null;
        }

        /// <summary>Unlinks an identity. A player with no other, and no recovery key, is then lost when their last device signs out.</summary>
        public Task UnlinkIdentityAsync(string provider, CancellationToken cancellationToken = default) =>
            RemoveAsync(Routes.UnlinkIdentity(provider), ErrorCode.NotFound, cancellationToken);

        private Task RemoveAsync(Call call, string codeWhenDone, CancellationToken cancellationToken)
        {
            call.CodeWhenDone = codeWhenDone;
            return SendAsync(call, cancellationToken);
        }
    }
}
