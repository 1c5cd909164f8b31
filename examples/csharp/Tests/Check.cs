using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Hopstone.Tests
{
    /// <summary>
    /// Runs each public method of each class whose name ends in Tests, from the top of the checkout. The usual test
    /// frameworks come from NuGet, and the tests must build without a network.
    /// </summary>
    internal static class Check
    {
        public static int Main()
        {
            MethodInfo[] tests = typeof(Check).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .ToArray();
            int failures = 0;
            foreach (MethodInfo test in tests)
            {
                try
                {
                    test.Invoke(null, null);
                }
                catch (TargetInvocationException fault)
                {
                    Console.Error.WriteLine($"{test.Name}: {fault.InnerException}");
                    failures++;
                }
            }
            Console.WriteLine($"{tests.Length - failures} of {tests.Length} tests pass");
            return failures == 0 && tests.Length > 0 ? 0 : 1;
        }

        public static void Equal<T>(T expected, T actual)
        {
            if (EqualityComparer<T>.Default.Equals(expected, actual)) return;
            throw new InvalidOperationException($"expected {expected}, and got {actual}");
        }

        public static void True(bool claim) => Equal(true, claim);

        public static T Throws<T>(Action action, string partOfMessage = "") where T : Exception
        {
            try
            {
                action();
            }
            catch (T fault) when (fault.Message.Contains(partOfMessage))
            {
                return fault;
            }
            throw new InvalidOperationException($"expected {typeof(T).Name}, and nothing was thrown");
        }

        public static HopstoneException Refused(ErrorCode code, Action action, string partOfMessage = "")
        {
            HopstoneException fault = Throws<HopstoneException>(action, partOfMessage);
            Equal(code, fault.Code);
            return fault;
        }

        public static Game GameAt(string name, string position) => new(name, new GameOptions { Position = position });

        public static string Names(Game game, IntList cells) =>
            string.Join(" ", cells.Select(cell => game.Board.Cells[cell].Name));

        public static void Click(Game game, MoveEntry entry, string names)
        {
            foreach (string name in names.Split(' ')) entry.Click(game.Cell(name));
        }
    }
}
