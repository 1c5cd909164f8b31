#pragma once

// Which instruction sets this build can have kernels for, and which one its own flags choose.

// GCC for Windows does not align the stack for wide vectors (GCC bug 54412), so it keeps to the portable path.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32) && !defined(HOPSTONE_PORTABLE)
#define HOPSTONE_X86_PATHS 1
#define HOPSTONE_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#endif

#if defined(HOPSTONE_X86_PATHS) && defined(__AVX2__) && defined(__BMI2__)
#define HOPSTONE_BUILD_ISA ::hopstone::isa::avx2
#elif defined(HOPSTONE_X86_PATHS)
#define HOPSTONE_BUILD_ISA void
#else
#define HOPSTONE_BUILD_ISA ::hopstone::isa::portable
#endif
