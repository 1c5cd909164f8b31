// Versions, statuses and the list of games.

#include <hopstone/core/isa.hpp>
#include <hopstone/runtime/registry.hpp>
#include <hopstone/text/printable.hpp>

#include "boundary.hpp"

static_assert(HOPSTONE_VERSION_NUMBER == HOPSTONE_PROJECT_VERSION_NUMBER, "hopstone.h has another version than CMake");
static_assert(HOPSTONE_MAX_CELLS == hopstone::max_cells && HOPSTONE_MAX_PLAYERS == hopstone::max_players);
static_assert(HOPSTONE_NOT_AVAILABLE == static_cast<int>(hopstone::errc::not_available));

namespace hopstone::c_api {
namespace {

// Plain storage, so that reporting a lack of memory needs none, and a thread's end runs no code of this library.
thread_local char last_message[1024];

hopstone_status report(hopstone_status status, std::string_view message) {
    last_message[message.copy(last_message, sizeof last_message - 1)] = '\0';
    return status;
}

hopstone_status report(const error& cause) noexcept {
    const auto status = static_cast<hopstone_status>(cause.code());
    try {
        const std::string place = cause.offset() ? "character " + std::to_string(*cause.offset() + 1) + ": " : "";
        return report(status, place + printable(cause.message()));
    } catch (const std::bad_alloc&) {
        return report(status, to_string(cause.code()));
    }
}

}  // namespace

hopstone_status status_of_exception() noexcept {
    try {
        throw;
    } catch (const misuse& fault) {
        return report(fault.status, fault.message);
    } catch (const bad_result& refusal) {
        return report(refusal.error());
    } catch (const std::bad_alloc&) {
        return report(HOPSTONE_OUT_OF_MEMORY, "there is not enough memory");
    } catch (const std::exception& other) {
        return report(HOPSTONE_INTERNAL_ERROR, other.what());
    } catch (...) {
        return report(HOPSTONE_INTERNAL_ERROR, "an unknown exception was thrown");
    }
}

}  // namespace hopstone::c_api

using namespace hopstone;

// The names below are views of whole string literals, so each has its NUL.

const char* hopstone_version() { return HOPSTONE_PROJECT_VERSION; }

int32_t hopstone_version_number() { return HOPSTONE_VERSION_NUMBER; }

const char* hopstone_vector_path() {
    return isa::with_best([](auto path) { return decltype(path)::name.data(); });
}

const char* hopstone_status_name(hopstone_status status) {
    switch (status) {
        case HOPSTONE_OK: return "ok";
        case HOPSTONE_NULL_POINTER: return "null_pointer";
        case HOPSTONE_SHORT_BUFFER: return "short_buffer";
        case HOPSTONE_BAD_ARGUMENT: return "bad_argument";
        case HOPSTONE_STALE_MOVE: return "stale_move";
        case HOPSTONE_OUT_OF_MEMORY: return "out_of_memory";
        case HOPSTONE_INTERNAL_ERROR: return "internal_error";
        default: return status > 0 && status <= UINT8_MAX ? to_string(static_cast<errc>(status)).data() : "unknown";
    }
}

size_t hopstone_variant_count() { return all_variants().size(); }

const char* hopstone_variant_name(size_t index) {
    return index < all_variants().size() ? all_variants()[index].info().name.data() : nullptr;
}

const char* hopstone_variant_description(size_t index) {
    return index < all_variants().size() ? all_variants()[index].info().description.data() : nullptr;
}

const char* hopstone_error_message() { return c_api::last_message; }
