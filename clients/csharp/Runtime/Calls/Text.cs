#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Battleship
{
    /// <summary>Turns values into text that does not depend on the device's culture.</summary>
    internal static class Text
    {
        public static string Of(object? value) => value switch
        {
            bool flag => flag ? "true" : "false",
            IEnumerable<string> items => string.Join(",", items),
            _ => Convert.ToString(value, CultureInfo.InvariantCulture) ?? "",
        };

        public static string List(params object?[] values) => string.Join(",", values.Select(Of));

        public static string Hex(byte[] bytes) => BitConverter.ToString(bytes).Replace("-", "").ToLowerInvariant();
    }
}
