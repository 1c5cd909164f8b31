"""Writes Hopstone/Native.g.cs from hopstone.h, or with --check fails if that file is out of date.

It needs Clang's bindings for Python. On Debian: sudo apt install clang-19 libclang1-19 python3-clang-19
"""

import argparse
import re
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape

from clang.cindex import Cursor, CursorKind, Index, TranslationUnit, Type, TypeKind

SOURCES = Path(__file__).parent / "Hopstone"
HEADER = Path(__file__).parent.parent / "c_api" / "hopstone.h"
OUTPUT = SOURCES / "Native.g.cs"

PLAIN_TYPES = {
    "void": "void",
    "char": "byte",
    "uint8_t": "byte",
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
    "size_t": "nuint",
    "float": "float",
    "double": "double",
    "hopstone_move": "ulong",
    "hopstone_route_visitor": "IntPtr",
}
PUBLIC_ENUMS = {
    "hopstone_status": "ErrorCode",
    "hopstone_house_rules": "HouseRules",
    "hopstone_family": "Family",
    "hopstone_lattice": "Lattice",
    "hopstone_event_kind": "EventKind",
    "hopstone_end_reason": "EndReason",
}
IMPORT = "[DllImport(Interop.Library, CallingConvention = CallingConvention.Cdecl)]"
# The names that C gives to the length of the array before them.
LENGTHS = {"capacity", "size", "count"}


@dataclass
class Parameter:
    mode: str  # "", "in ", "out " or "ref ".
    type: str
    name: str
    is_text: bool = False

    def __str__(self) -> str:
        return f"{self.mode}{self.type} {self.name}"


def pascal_case(name: str) -> str:
    return name.lower().removeprefix("hopstone_").title().replace("_", "")


def is_opaque(c_type: Type) -> bool:
    plain = c_type.get_canonical()
    return bool(plain.kind == TypeKind.RECORD and not plain.get_declaration().is_definition())


def type_name(c_type: Type) -> str:
    if c_type.kind == TypeKind.POINTER:
        return "IntPtr"
    name: str = c_type.spelling.removeprefix("const ").removeprefix("struct ")
    if is_opaque(c_type):
        return pascal_case(name) + "Handle"
    if c_type.get_canonical().kind == TypeKind.RECORD:
        return name
    return PLAIN_TYPES.get(name) or PUBLIC_ENUMS.get(name) or pascal_case(name)


def parameter_of(argument: Cursor, following: Cursor | None) -> Parameter:
    name = "@" + argument.spelling
    if argument.type.kind != TypeKind.POINTER:
        return Parameter("", type_name(argument.type), name)
    target = argument.type.get_pointee()
    item = type_name(target).replace("void", "byte")
    if is_opaque(target):
        return Parameter("", item, name)
    if target.spelling == "const char":
        return Parameter("", "byte[]?", name, is_text=True)
    if target.kind == TypeKind.POINTER and is_opaque(target.get_pointee()):
        return Parameter("out ", type_name(target.get_pointee()), name)

    is_struct = target.get_canonical().kind == TypeKind.RECORD
    has_length = following is not None and following.spelling in LENGTHS and following.type.spelling == "size_t"
    if has_length or (target.is_const_qualified() and not is_struct):
        return Parameter("", item + "[]", name)
    if target.is_const_qualified():
        return Parameter("in ", item, name)
    has_size_to_set = is_struct and next(target.get_canonical().get_fields()).spelling == "size"
    return Parameter("ref " if has_size_to_set else "out ", item, name)


def parameters_of(function: Cursor) -> list[Parameter]:
    arguments = list(function.get_arguments())
    if function.spelling.endswith("_free"):
        # A SafeHandle is closed by the time that it is released, and can no longer be passed.
        return [Parameter("", "IntPtr", "handle")]
    return [parameter_of(*pair) for pair in zip(arguments, [*arguments[1:], None], strict=False)]


def listed(items: list[Parameter] | list[str]) -> str:
    return ", ".join(map(str, items))


def block(head: str, lines: list[str]) -> list[str]:
    return [head, "{", *(f"    {line}".rstrip() for line in lines), "}", ""]


def enum_lines(enum: Cursor, alias: Cursor) -> list[str]:
    members = list(enum.get_children())
    names = [member.spelling.removeprefix("HOPSTONE_") for member in members]
    # A first word that most of the constants share, such as END_, only repeats the type.
    prefix, uses = Counter(name.split("_")[0] + "_" for name in names).most_common(1)[0]
    if uses > len(names) / 2:
        names = [name.removeprefix(prefix) for name in names]

    is_flags = alias.underlying_typedef_type.spelling == "uint32_t"
    lines = ["None = 0,"] if is_flags else []
    for name, member in zip(names, members, strict=True):
        if member.brief_comment:
            lines.append(f"/// <summary>{escape(member.brief_comment)}</summary>")
        lines.append(f"{pascal_case(name)} = {member.enum_value},")
    access = "public" if alias.spelling in PUBLIC_ENUMS else "internal"
    head = f"{access} enum {type_name(alias.type)} : {type_name(alias.underlying_typedef_type)}"
    return block("[Flags] " + head if is_flags else head, lines)


def struct_lines(struct: Cursor) -> list[str]:
    lines = []
    for field in struct.type.get_fields():
        if field.type.kind == TypeKind.CONSTANTARRAY:
            # A field for each item, since a fixed buffer would need unsafe code.
            names = [f"{field.spelling}{i}" for i in range(field.type.element_count)]
            lines.append(f"public {type_name(field.type.element_type)} {listed(names)};")
        else:
            lines.append(f"public {type_name(field.type)} @{field.spelling};")
    return block(f"internal struct {struct.spelling}", lines)


def handle_lines(opaque: Cursor) -> list[str]:
    name = type_name(opaque.type)
    return block(
        f"internal sealed class {name} : SafeHandle",
        [
            f"public {name}() : base(IntPtr.Zero, ownsHandle: true) {{ }}",
            "public override bool IsInvalid => handle == IntPtr.Zero;",
            f"protected override bool ReleaseHandle() {{ Native.{opaque.spelling}_free(handle); return true; }}",
        ],
    )


def constant_lines(macro: Cursor) -> list[str]:
    value = "".join(token.spelling for token in list(macro.get_tokens())[1:]).strip("()")
    return [f"public const int {macro.spelling} = {value};"] if re.fullmatch(r"-?\d+", value) else []


def import_line(function: Cursor) -> str:
    signature = f"{type_name(function.result_type)} {function.spelling}({listed(parameters_of(function))})"
    return f"{IMPORT} public static extern {signature};"


def checked_line(function: Cursor) -> str:
    """A call in C#'s manner: it takes strings, throws what fails, and returns its text, its list or its one output."""
    parameters = parameters_of(function)
    arguments, inputs = [], []
    for each in parameters:
        if each.is_text:
            arguments.append(f"Interop.Utf8({each.name})")
            inputs.append(Parameter("", "string?", each.name))
        elif each.type == "nuint" and not each.mode and each.name != "@capacity":
            arguments.append(f"Interop.Unsigned({each.name}, nameof({each.name}))")
            inputs.append(Parameter("", "int", each.name))
        else:
            arguments.append(each.mode + each.name)
            inputs.append(each)

    name = pascal_case(function.spelling)
    call = f"Native.{function.spelling}({listed(arguments)})"
    outputs = [each for each in inputs if each.mode == "out "]
    if len(inputs) >= 3 and inputs[-2].name == "@capacity":
        result, read = ("string", "ReadText") if inputs[-1].name == "@length" else (inputs[-3].type, "ReadList")
        body = f"Interop.{read}(({listed(inputs[-3:])}) => {call})"
        return f"public static {result} {name}({listed(inputs[:-3])}) => {body};"
    if outputs == inputs[-1:]:
        made = outputs[0]
        body = f"{made.type} {made.name}; Interop.Check({call}); return {made.name};"
        return f"public static {made.type} {name}({listed(inputs[:-1])}) {{ {body} }}"
    return f"public static void {name}({listed(inputs)}) => Interop.Check({call});"


def declarations() -> list[Cursor]:
    options = TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD
    unit = Index.create().parse(HEADER, ["-std=c99", "-fparse-all-comments"], options=options)
    if unit.diagnostics:
        sys.exit("\n".join(map(str, unit.diagnostics)))
    return [each for each in unit.cursor.get_children() if str(each.location.file) == str(HEADER)]


def generated() -> str:
    written = "".join(path.read_text(encoding="utf-8") for path in SOURCES.glob("*.cs") if path != OUTPUT)
    used = set(re.findall(r"\bCalls\.(\w+)", written))
    found = declarations()
    aliases = {each.spelling: each for each in found if each.kind == CursorKind.TYPEDEF_DECL}
    types, native, checked = [], [], []
    for each in found:
        if each.kind == CursorKind.ENUM_DECL:
            types += enum_lines(each, aliases[each.spelling.removesuffix("_values")])
        elif each.kind == CursorKind.STRUCT_DECL:
            types += struct_lines(each) if each.is_definition() else handle_lines(each)
        elif each.kind == CursorKind.MACRO_DEFINITION:
            native += constant_lines(each)
        elif each.kind == CursorKind.FUNCTION_DECL:
            native.append(import_line(each))
            if pascal_case(each.spelling) in used:
                checked.append(checked_line(each))

    body = [
        *types,
        "// All that the header declares.",
        *block("internal static class Native", native),
        "// The calls that the package makes, with their statuses checked.",
        *block("internal static class Calls", checked)[:-1],
    ]
    head = [
        "// <auto-generated> By generate.py, from hopstone.h. </auto-generated>",
        "#nullable enable",
        "#pragma warning disable CS0649, CS1591 // Fields that only C sets, and constants without a comment.",
        "",
        "using System;",
        "using System.Runtime.InteropServices;",
        "",
    ]
    return "\n".join(head + block("namespace Hopstone", body))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        OUTPUT.write_text(generated(), encoding="utf-8")
    elif OUTPUT.read_text(encoding="utf-8") != generated():
        sys.exit(f"{OUTPUT.name} differs from what {HEADER.name} gives. Run {sys.executable} {sys.argv[0]}")


if __name__ == "__main__":
    main()
