#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include <hopstone/core/detail/compiler.hpp>
#include <hopstone/core/detail/targets.hpp>

#if defined(HOPSTONE_HAS_AVX2) && defined(_MSC_VER)
#include <intrin.h>
#endif

/// Instruction sets. The library picks the best by itself; name one only to test or measure it. All give the same moves
/// in the same order.
///
/// The linker keeps one copy of each inline function. So a program that must run on any processor may not build even
/// one of its files with flags such as -mavx2, and has no need to.
namespace hopstone::isa {

struct portable {
    static constexpr std::string_view name = "portable";
    static constexpr bool supported() { return true; }
};

/// AVX2 with BMI2: Haswell, Zen and later.
struct avx2 {
    static constexpr std::string_view name = "avx2";
    static bool supported() {
#if defined(HOPSTONE_HAS_AVX2) && defined(_MSC_VER)
        static const bool found = [] {
            int basic[4];
            int extended[4];
            __cpuid(basic, 1);
            __cpuidex(extended, 7, 0);
            constexpr int saves_avx = 1 << 27 | 1 << 28;
            constexpr int avx2_and_bmi2 = 1 << 5 | 1 << 8;
            return (basic[2] & saves_avx) == saves_avx && (extended[1] & avx2_and_bmi2) == avx2_and_bmi2;
        }();
        return found;
#elif defined(HOPSTONE_HAS_AVX2)
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
        return false;
#endif
    }
};

/// AVX-512 F, VL, BW and DQ: Skylake Xeons, Ice Lake, Zen 4 and later. The library picks it only for work on many
/// positions at once.
struct avx512 : avx2 {
    static constexpr std::string_view name = "avx512";
    /// The compiler's test also asks whether the operating system saves the registers.
    static bool supported() {
#ifdef HOPSTONE_HAS_AVX512
        return avx2::supported() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
               __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
#else
        return false;
#endif
    }
};

/// Every 64-bit Arm processor.
struct neon {
    static constexpr std::string_view name = "neon";
    static constexpr bool supported();
};

/// WebAssembly, if it is compiled with -msimd128.
struct wasm_simd {
    static constexpr std::string_view name = "wasm-simd";
    static constexpr bool supported();
};

template <class T>
concept tag =
    std::derived_from<T, portable> || std::derived_from<T, avx2> || std::same_as<T, neon> || std::same_as<T, wasm_simd>;

/// The widest instruction set that an operation may use. NEON and WebAssembly SIMD rank with AVX2.
enum class limit : std::uint8_t { portable, avx2, avx512 };

}  // namespace hopstone::isa

namespace hopstone::detail {

/// What the compiler's flags choose, or void if it takes the processor to tell.
#ifdef HOPSTONE_BUILD_ISA
using build_isa = isa::HOPSTONE_BUILD_ISA;
#else
using build_isa = void;
#endif

}  // namespace hopstone::detail

namespace hopstone::isa {

constexpr bool neon::supported() { return std::is_same_v<detail::build_isa, neon>; }
constexpr bool wasm_simd::supported() { return std::is_same_v<detail::build_isa, wasm_simd>; }

/// Calls `use(tag)` for each instruction set that this processor and this build have.
template <class Use>
void for_each_supported(Use use) {
    use(portable{});
#ifdef HOPSTONE_HAS_AVX2
    if (avx2::supported()) use(avx2{});
#endif
#ifdef HOPSTONE_HAS_AVX512
    if (avx512::supported()) use(avx512{});
#endif
    if constexpr (neon::supported()) use(neon{});
    if constexpr (wasm_simd::supported()) use(wasm_simd{});
}

/// Returns `use(tag)` for the best instruction set for one position at a time. It asks the processor only if the
/// compiler's flags leave that open.
template <class Use>
HOPSTONE_INLINE constexpr auto with_best(Use use) {
    if (std::is_constant_evaluated()) return use(portable{});
#ifdef HOPSTONE_BUILD_ISA
    return use(detail::build_isa{});
#else
#ifdef HOPSTONE_HAS_AVX2
    if (avx2::supported()) return use(avx2{});
#endif
    return use(portable{});
#endif
}

}  // namespace hopstone::isa

namespace hopstone::detail {

/// `isa::with_best`, but within a limit.
template <class Use>
HOPSTONE_INLINE constexpr auto with_best_within(isa::limit most, Use use) {
    return most == isa::limit::portable ? use(isa::portable{}) : isa::with_best(use);
}

/// The same for work on many positions at once.
template <class Use>
HOPSTONE_INLINE constexpr auto with_widest_within(isa::limit most, Use use) {
#ifdef HOPSTONE_HAS_AVX512
    if (!std::is_constant_evaluated() && most == isa::limit::avx512 && isa::avx512::supported()) {
        return use(isa::avx512{});
    }
#endif
    return with_best_within(most, use);
}

/// An instruction set, for a caller that is itself inside `call_kernel`.
template <class Isa>
struct inside : Isa {
    using outer = Isa;
};

/// What a kernel passes on to `inline_kernel`. Only on x86 is it worth the time to compile one kernel into another.
template <isa::tag Isa>
constexpr auto within(Isa path) {
    if constexpr (std::derived_from<Isa, isa::avx2>) {
        return inside<Isa>{};
    } else {
        return path;
    }
}

/// Leaves the choice to `inline_kernel`, so that the code around it is compiled once, and not for each instruction set.
struct best_isa : isa::portable {};

/// Whether a path has lanes that are worth using. One that this build lacks still compiles, as portable code.
template <class Isa>
inline constexpr bool has_vectors = std::is_same_v<Isa, build_isa> && !std::is_same_v<Isa, isa::portable>;
#ifdef HOPSTONE_HAS_AVX2
template <std::derived_from<isa::avx2> Isa>
inline constexpr bool has_vectors<Isa> = true;
#endif

/// Spares a second copy of the portable kernel for a path that this build lacks.
template <isa::tag Isa>
using vectors_or_portable = std::conditional_t<has_vectors<Isa>, Isa, isa::portable>;

/// Calls `Kernel::run(tag, arguments...)`, compiled for that instruction set. `run` must be `HOPSTONE_INLINE`.
/// The type is spelt out so that a kernel can call itself.
template <class Kernel, isa::tag Isa, class... Arguments>
    requires(!has_vectors<Isa> || !std::derived_from<Isa, isa::avx2>)
HOPSTONE_NOINLINE constexpr auto call_kernel(Isa tag, Arguments... arguments)
    -> decltype(Kernel::run(tag, arguments...)) {
    return Kernel::run(tag, arguments...);
}

#ifdef HOPSTONE_HAS_AVX2
template <class Kernel, class... Arguments>
HOPSTONE_NOINLINE HOPSTONE_AVX2 HOPSTONE_FLATTEN auto call_kernel(isa::avx2 tag, Arguments... arguments)
    -> decltype(Kernel::run(tag, arguments...)) {
    return Kernel::run(tag, arguments...);
}
#endif

#ifdef HOPSTONE_HAS_AVX512
template <class Kernel, class... Arguments>
HOPSTONE_NOINLINE HOPSTONE_AVX512 HOPSTONE_FLATTEN auto call_kernel(isa::avx512 tag, Arguments... arguments)
    -> decltype(Kernel::run(tag, arguments...)) {
    return Kernel::run(tag, arguments...);
}
#endif

/// The same, but inline in a caller that is compiled for that very instruction set.
template <class Kernel, isa::tag Isa, class... Arguments>
HOPSTONE_INLINE constexpr auto inline_kernel(Isa tag, Arguments... arguments) {
    if constexpr (std::is_same_v<Isa, build_isa>) {
        return Kernel::run(tag, arguments...);
    } else if constexpr (requires { typename Isa::outer; }) {
        return Kernel::run(typename Isa::outer{}, arguments...);
    } else {
        return call_kernel<Kernel>(tag, arguments...);
    }
}

template <class Kernel, class... Arguments>
HOPSTONE_INLINE constexpr auto inline_kernel(best_isa /*tag*/, Arguments... arguments) {
    return isa::with_best([&](auto path) HOPSTONE_INLINE { return inline_kernel<Kernel>(path, arguments...); });
}

}  // namespace hopstone::detail
