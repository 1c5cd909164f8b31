#pragma once

#include <concepts>
#include <string_view>
#include <type_traits>

#include <hopstone/core/detail/compiler.hpp>
#include <hopstone/core/detail/targets.hpp>

/// Instruction sets. Each has kernels of its own name, so files built with different flags can be linked together.
/// The library picks the best by itself; name one only to test or measure it. All give the same moves in the same
/// order.
namespace hopstone::inline v1::isa {

struct portable {
    static constexpr std::string_view name = "portable";
    static constexpr bool supported() { return true; }
};

/// AVX2 with BMI2: Haswell, Zen and later.
struct avx2 {
    static constexpr std::string_view name = "avx2";
    static bool supported() {
#ifdef HOPSTONE_X86_PATHS
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
        return false;
#endif
    }
};

template <class T>
concept tag = std::same_as<T, portable> || std::same_as<T, avx2>;

/// Calls `use(tag)` for each instruction set that this processor and this build have.
template <class Use>
void for_each_supported(Use use) {
    use(portable{});
#ifdef HOPSTONE_X86_PATHS
    if (avx2::supported()) use(avx2{});
#endif
}

/// Returns `use(tag)` for the best instruction set. It asks the processor only if the compiler's flags leave that open.
template <class Use>
HOPSTONE_INLINE constexpr auto with_best(Use use) {
#ifdef HOPSTONE_X86_PATHS
    if (std::is_constant_evaluated()) return use(portable{});
#if defined(__AVX2__) && defined(__BMI2__)
    return use(avx2{});
#else
    return avx2::supported() ? use(avx2{}) : use(portable{});
#endif
#else
    return use(portable{});
#endif
}

}  // namespace hopstone::inline v1::isa

namespace hopstone::inline v1::detail {

/// Calls `Kernel::run(tag, arguments...)`, compiled for that instruction set. `run` must be `HOPSTONE_INLINE`.
template <class Kernel, class... Arguments>
HOPSTONE_NOINLINE constexpr auto call_kernel(isa::portable tag, Arguments... arguments) {
    return Kernel::run(tag, arguments...);
}

#ifdef HOPSTONE_X86_PATHS
template <class Kernel, class... Arguments>
HOPSTONE_NOINLINE HOPSTONE_AVX2 HOPSTONE_FLATTEN auto call_kernel(isa::avx2 tag, Arguments... arguments) {
    return Kernel::run(tag, arguments...);
}
#endif

/// The same, but inline in a caller that is compiled for that very instruction set.
template <class Kernel, isa::tag Isa, class... Arguments>
HOPSTONE_INLINE constexpr auto inline_kernel(Isa tag, Arguments... arguments) {
    if constexpr (std::is_same_v<Isa, HOPSTONE_BUILD_ISA>) {
        return Kernel::run(tag, arguments...);
    } else {
        return call_kernel<Kernel>(tag, arguments...);
    }
}

}  // namespace hopstone::inline v1::detail
