#nullable enable

namespace Battleship
{
    /// <summary>Keeps what the server said during each game, for <see cref="BattleshipClient.VerifyAsync"/>.</summary>
    public interface IStorage
    {
        /// <summary>Returns null if there is no such key.</summary>
        string? Read(string key);

        /// <summary>Adds or replaces a value, which is about 1 KB.</summary>
        void Write(string key, string value);

        /// <summary>Does nothing if there is no such key.</summary>
        void Delete(string key);
    }
}
