namespace System.Runtime.CompilerServices
{
    /// <summary>The compiler needs this type for records, and .NET Standard lacks it.</summary>
    internal static class IsExternalInit
    {
    }
}
