#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>Makes one HTTP request, with no retries.</summary>
    public interface IHttp
    {
        /// <summary>Returns any answer that the server gives, whatever its status. Throws if no answer comes.</summary>
        Task<HttpAnswer> SendAsync(HttpCall request, CancellationToken cancellationToken);
    }

    /// <summary>A request for <see cref="IHttp"/> to send.</summary>
    public sealed class HttpCall
    {
        internal HttpCall(string method, string url, IReadOnlyDictionary<string, string> headers, string? body) =>
            (Method, Url, Headers, Body) = (method, url, headers, body);

        /// <summary>Such as <c>GET</c>.</summary>
        public string Method { get; }

        /// <summary>The whole address, escaped already.</summary>
        public string Url { get; }

        /// <summary>Every header but <c>Content-Type</c>.</summary>
        public IReadOnlyDictionary<string, string> Headers { get; }

        /// <summary>JSON to send as UTF-8, or null.</summary>
        public string? Body { get; }
    }

    /// <summary>A response that <see cref="IHttp"/> received.</summary>
    public sealed class HttpAnswer
    {
        private readonly Dictionary<string, string> _headers = new(StringComparer.OrdinalIgnoreCase);

        /// <summary>The names of the headers may be in any case.</summary>
        public HttpAnswer(int status, IEnumerable<KeyValuePair<string, string>> headers, string body)
        {
            (Status, Body) = (status, body);
            foreach (var (name, value) in headers) _headers[name] = value;
        }

        /// <summary>Such as 200.</summary>
        public int Status { get; }

        /// <summary>The body as text, after any decompression.</summary>
        public string Body { get; }

        /// <summary>Returns null if the response has no such header.</summary>
        public string? Header(string name) => _headers.GetValueOrDefault(name);
    }
}
