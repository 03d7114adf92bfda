#nullable enable
using System.Collections.Generic;

namespace Battleship
{
    /// <summary>The default <see cref="IStorage"/>. It keeps the latest 500 games, until the app ends.</summary>
    public sealed class MemoryStorage : IStorage
    {
        private const int Capacity = 500;

        private readonly List<(string Key, string Value)> _items = new();

        /// <inheritdoc/>
        public string? Read(string key)
        {
            lock (_items) return _items.Find(item => item.Key == key).Value;
        }

        /// <inheritdoc/>
        public void Write(string key, string value)
        {
            lock (_items)
            {
                Delete(key);
                _items.Add((key, value));
                if (_items.Count > Capacity) _items.RemoveAt(0);
            }
        }

        /// <inheritdoc/>
        public void Delete(string key)
        {
            lock (_items) _items.RemoveAll(item => item.Key == key);
        }
    }
}
