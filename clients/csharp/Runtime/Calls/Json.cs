#nullable enable
using System;
using System.Globalization;
using System.IO;
using Newtonsoft.Json;

namespace Battleship
{
    /// <summary>Reads and writes JSON in one way, whatever the device's culture and the app's own <c>JsonConvert.DefaultSettings</c>.</summary>
    internal static class Json
    {
        private static readonly JsonSerializer Serializer = JsonSerializer.Create(new JsonSerializerSettings
        {
            NullValueHandling = NullValueHandling.Ignore,
            // Otherwise a player's text that looks like a date would be rewritten, and a key such as $id would be dropped.
            DateParseHandling = DateParseHandling.None,
            MetadataPropertyHandling = MetadataPropertyHandling.Ignore,
            // Some versions of Newtonsoft.Json would try to read a value into the property's initial one, whose type may differ.
            ObjectCreationHandling = ObjectCreationHandling.Replace,
        });

        public static string Write(object value)
        {
            using var text = new StringWriter(CultureInfo.InvariantCulture);
            Serializer.Serialize(text, value);
            return text.ToString();
        }

        /// <summary>Returns null unless the text is JSON of that shape.</summary>
        public static T? Read<T>(string? text) where T : class
        {
            try
            {
                using var reader = new JsonTextReader(new StringReader(text ?? "")) { DateParseHandling = DateParseHandling.None };
                return Serializer.Deserialize<T>(reader);
            }
            catch (JsonException)
            {
                return null;
            }
        }
    }
}
