#nullable enable
using System;
using System.Collections.Generic;
using System.Security.Cryptography;

namespace Battleship
{
    /// <summary>One call to a route. Every try sends the same one, and so the same idempotency key.</summary>
    internal sealed class Call
    {
        private const int KeyBytes = 16;

        public Call(string method, string path) => (Method, Target) = (method, path);

        public string Method { get; }

        /// <summary>The path, with any query.</summary>
        public string Target { get; private set; }

        public Dictionary<string, string> Headers { get; } = new();

        public object? Body { get; set; }

        /// <summary>A public read is sent without the token, so that it can be cached.</summary>
        public bool NeedsToken { get; set; }

        /// <summary>The game that the caller named, if they named one.</summary>
        public string? GameId { get; set; }

        public bool IsRetried { get; private set; } = true;

        /// <summary>If a retry fails with this code, an earlier try worked and its answer was lost.</summary>
        public string? CodeWhenDone { get; set; }

        /// <summary>The key of a sign-up is as secret as its token, so keys come from the secure generator.</summary>
        public static string NewKey()
        {
            var bytes = new byte[KeyBytes];
            using var generator = RandomNumberGenerator.Create();
            generator.GetBytes(bytes);
            return Text.Hex(bytes);
        }

        /// <summary>Escapes one part of a path. A URL drops an empty part, or one of one or two dots, and would then reach another route.</summary>
        public static string Segment(string value, string name) => value is null or "" or "." or ".."
            ? throw new ArgumentException($"{name} must not be null, empty, \".\" or \"..\".", name)
            : Uri.EscapeDataString(value);

        /// <summary>Turns the retries off, for a caller that has its own schedule for trying again.</summary>
        public Call Once()
        {
            IsRetried = false;
            return this;
        }

        public Call WithQuery(string name, object? value)
        {
            if (value != null) Target += $"{(Target.Contains('?') ? '&' : '?')}{name}={Uri.EscapeDataString(Text.Of(value))}";
            return this;
        }

        public Call WithHeader(string name, object? value)
        {
            if (value != null) Headers[name] = Text.Of(value);
            return this;
        }
    }
}
