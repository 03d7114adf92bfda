#nullable enable
using System;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>The default <see cref="IHttp"/>, on <see cref="HttpClient"/>.</summary>
    public sealed class SystemHttp : IHttp
    {
        private static readonly Lazy<HttpClient> Shared = new(() =>
            new HttpClient(new HttpClientHandler { AutomaticDecompression = DecompressionMethods.GZip }));

        private readonly HttpClient? _client;

        /// <summary>Without a client of your own, all instances share one.</summary>
        public SystemHttp(HttpClient? client = null) => _client = client;

        /// <inheritdoc/>
        public async Task<HttpAnswer> SendAsync(HttpCall request, CancellationToken cancellationToken)
        {
            using var message = new HttpRequestMessage(new HttpMethod(request.Method), request.Url);
            foreach (var (name, value) in request.Headers) message.Headers.TryAddWithoutValidation(name, value);
            if (request.Body != null) message.Content = new StringContent(request.Body, Encoding.UTF8, "application/json");
            using var response = await (_client ?? Shared.Value).SendAsync(message, cancellationToken);
            var headers = response.Headers.ToDictionary(header => header.Key, header => string.Join(", ", header.Value));
            return new HttpAnswer((int)response.StatusCode, headers, await response.Content.ReadAsStringAsync());
        }
    }
}
