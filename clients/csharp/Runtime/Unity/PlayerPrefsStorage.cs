#if UNITY_2021_3_OR_NEWER
#nullable enable
using UnityEngine;

namespace Battleship
{
    /// <summary>An <see cref="IStorage"/> that outlasts the app. Use it on the main thread. WebGL has room for 1 MB, so forget each proof that you have checked.</summary>
    public sealed class PlayerPrefsStorage : IStorage
    {
        /// <inheritdoc/>
        public string? Read(string key) => PlayerPrefs.HasKey(key) ? PlayerPrefs.GetString(key) : null;

        /// <inheritdoc/>
        public void Write(string key, string value)
        {
            PlayerPrefs.SetString(key, value);
            // Unity saves only when the app quits in order, which a phone's app or a browser's tab may never do.
            PlayerPrefs.Save();
        }

        /// <inheritdoc/>
        public void Delete(string key) => PlayerPrefs.DeleteKey(key);
    }
}
#endif
