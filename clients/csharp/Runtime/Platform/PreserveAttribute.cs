#nullable enable
using System;

namespace Battleship
{
    /// <summary>Unity's linker keeps any member that has an attribute of this name, even if only reflection uses it.</summary>
    [AttributeUsage(AttributeTargets.Class | AttributeTargets.Constructor | AttributeTargets.Property)]
    internal sealed class PreserveAttribute : Attribute
    {
    }
}
