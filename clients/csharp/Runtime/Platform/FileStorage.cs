#nullable enable
using System;
using System.IO;

namespace Battleship
{
    /// <summary>An <see cref="IStorage"/> that outlasts the app, with a small file for each game.</summary>
    public sealed class FileStorage : IStorage
    {
        private readonly string _folder;

        /// <summary>Makes the folder if it is missing.</summary>
        public FileStorage(string folder) => _folder = Directory.CreateDirectory(folder).FullName;

        /// <inheritdoc/>
        public string? Read(string key) => File.Exists(PathOf(key)) ? File.ReadAllText(PathOf(key)) : null;

        /// <inheritdoc/>
        public void Write(string key, string value) => File.WriteAllText(PathOf(key), value);

        /// <inheritdoc/>
        public void Delete(string key) => File.Delete(PathOf(key));

        private string PathOf(string key) => Path.Combine(_folder, $"{Uri.EscapeDataString(key)}.json");
    }
}
