// The memory functions that a program needs where there is no C library.

#include <cstddef>
#include <new>

// Memory from 16 MiB on, for one allocation at a time. These are in a file of their own, because Clang 14 treats the
// deletion as unreachable code if it can see the constant address.
void* operator new[](std::size_t /*size*/, std::align_val_t /*alignment*/) {
    return reinterpret_cast<void*>(0x1000000);  // NOLINT(performance-no-int-to-ptr)
}
void operator delete[](void* /*memory*/, std::align_val_t /*alignment*/) noexcept {}

// The compiler calls the rest in place of a loop. Volatile keeps these loops as they are.
using byte = volatile unsigned char;

extern "C" {

void* memset(void* to, int value, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) static_cast<byte*>(to)[i] = static_cast<unsigned char>(value);
    return to;
}

void* memmove(void* to, const void* from, std::size_t size) {
    for (std::size_t done = 0; done < size; ++done) {
        const std::size_t i = to < from ? done : size - 1 - done;
        static_cast<byte*>(to)[i] = static_cast<const byte*>(from)[i];
    }
    return to;
}

void* memcpy(void* to, const void* from, std::size_t size) { return memmove(to, from, size); }

int memcmp(const void* one, const void* other, std::size_t size) {
    int order = 0;
    for (std::size_t i = 0; i < size && order == 0; ++i) {
        order = static_cast<const byte*>(one)[i] - static_cast<const byte*>(other)[i];
    }
    return order;
}

int bcmp(const void* one, const void* other, std::size_t size) { return memcmp(one, other, size); }
}
