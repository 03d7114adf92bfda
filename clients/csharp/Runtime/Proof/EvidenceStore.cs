#nullable enable
using System;

namespace Battleship
{
    /// <summary>Keeps each game's evidence in the app's storage. If the storage fails, the proof covers less, but no move fails.</summary>
    internal sealed class EvidenceStore
    {
        private readonly IStorage _storage;
        private readonly Func<string> _playerId;
        private readonly object _gate = new();

        public EvidenceStore(IStorage storage, Func<string> playerId) => (_storage, _playerId) = (storage, playerId);

        public Evidence Read(string gameId)
        {
            var evidence = new Evidence();
            Try(() => evidence = Load(gameId));
            return evidence;
        }

        public void Change(string gameId, Func<Evidence, Evidence> change) => Try(() =>
        {
            var evidence = Load(gameId);
            var before = Json.Write(evidence);
            var after = Json.Write(change(evidence));
            if (after != before) _storage.Write(KeyOf(gameId), after);
        });

        public void Forget(string gameId) => Try(() => _storage.Delete(KeyOf(gameId)));

        private Evidence Load(string gameId) => Json.Read<Evidence>(_storage.Read(KeyOf(gameId))) ?? new Evidence();

        /// <summary>The key includes the player, because both sides of a duel may share one storage.</summary>
        private string KeyOf(string gameId) => $"battleship:proof:{_playerId()}:{gameId}";

        /// <summary>Runs one piece of work at a time. If two changes overlapped, the later write would drop the earlier one's answers.</summary>
        private void Try(Action work)
        {
            try
            {
                lock (_gate) work();
            }
            catch (Exception)
            {
                // The app's storage may throw anything, such as when it is full.
            }
        }
    }
}
