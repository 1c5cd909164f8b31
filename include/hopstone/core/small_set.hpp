#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <type_traits>

#include <hopstone/core/detail/bits.hpp>

namespace hopstone {

namespace detail {
struct set_access;
}

/// A set of things that are numbered from 0 to `Capacity - 1`. It never allocates, and iterates in ascending order.
/// Precondition throughout: a member is in that range.
template <class T, int Capacity>
class small_set {
    using bits = detail::bits_for<Capacity>;

public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using iterator_concept = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = T;

        constexpr iterator() = default;
        constexpr T operator*() const { return T(64 * word_ + detail::lowest(left_)); }
        constexpr iterator& operator++() {
            left_ = detail::without_lowest(left_);
            skip_empty_words();
            return *this;
        }
        constexpr iterator operator++(int) {
            const iterator before = *this;
            ++*this;
            return before;
        }
        friend constexpr bool operator==(const iterator& a, const iterator& b) {
            return a.left_ == b.left_ && (a.left_ == 0 || a.word_ == b.word_);
        }

    private:
        friend small_set;

        constexpr explicit iterator(const bits& members) : members_(members) {
            if constexpr (Capacity <= 64) {
                left_ = members;
            } else {
                left_ = members.words[0];
            }
            skip_empty_words();
        }

        // Going word by word puts far less code in each loop than branchless work on all the words would.
        constexpr void skip_empty_words() {
            if constexpr (Capacity > 64) {
                while (left_ == 0 && word_ + 1 < bits::size) left_ = members_.words[++word_];
            }
        }

        bits members_{};
        /// The members of word number `word_` that are still to come. Zero only at the end.
        detail::word left_ = 0;
        int word_ = 0;
    };
    using value_type = T;

    constexpr small_set() = default;
    constexpr small_set(std::initializer_list<T> members) {
        for (const T member : members) insert(member);
    }

    [[nodiscard]] constexpr bool empty() const { return !members_; }
    [[nodiscard]] constexpr int size() const { return detail::count(all()); }
    [[nodiscard]] constexpr bool contains(T member) const { return (word_of(*this, member) & bit_of(member)) != 0; }
    /// The lowest member. Precondition: there is one.
    [[nodiscard]] constexpr T front() const { return T(detail::lowest(all())); }
    [[nodiscard]] constexpr iterator begin() const { return iterator(all()); }
    [[nodiscard]] constexpr iterator end() const { return {}; }

    /// Calls `visit(member)` for each in ascending order, which for a large set is quicker than its iterators.
    template <class Visit>
    HOPSTONE_INLINE constexpr void for_each(Visit visit) const {
        int first = 0;
        detail::for_each_word(members_, [&](detail::word part) HOPSTONE_INLINE {
            detail::for_each_bit(part, [&](int bit) HOPSTONE_INLINE { visit(T(first + bit)); });
            first += 64;
        });
    }

    constexpr void insert(T member) { word_of(*this, member) |= bit_of(member); }
    constexpr void erase(T member) { word_of(*this, member) &= static_cast<unit>(~bit_of(member)); }

    constexpr small_set& operator|=(const small_set& other) { return *this = *this | other; }
    constexpr small_set& operator&=(const small_set& other) { return *this = *this & other; }
    constexpr small_set& operator-=(const small_set& other) { return *this = *this - other; }

    friend constexpr small_set operator|(const small_set& a, const small_set& b) { return of(a.all() | b.all()); }
    friend constexpr small_set operator&(const small_set& a, const small_set& b) { return of(a.all() & b.all()); }
    friend constexpr small_set operator-(const small_set& a, const small_set& b) { return of(a.all() & ~b.all()); }
    friend constexpr bool operator==(const small_set&, const small_set&) = default;

    /// Compares the sorted members lexicographically.
    friend constexpr std::strong_ordering operator<=>(const small_set& a, const small_set& b) {
        const bits differences = a.all() ^ b.all();
        if (!differences) return std::strong_ordering::equal;
        const bool in_a = detail::has(a.all(), detail::lowest(differences));
        const bool other_goes_on = static_cast<bool>((in_a ? b : a).all() & ~detail::up_to_lowest(differences));
        return in_a == other_goes_on ? std::strong_ordering::less : std::strong_ordering::greater;
    }

private:
    friend detail::set_access;

    using unit = std::conditional_t<(Capacity <= 8), std::uint8_t, detail::word>;
    using storage = std::conditional_t<(Capacity <= 64), unit, bits>;

    static constexpr int index_of(T member) {
        if constexpr (std::is_class_v<T>) {
            return member.index();
        } else {
            return static_cast<int>(member);
        }
    }
    static constexpr unit bit_of(T member) { return static_cast<unit>(detail::single<detail::word>(index_of(member))); }

    template <class Self>
    static constexpr auto& word_of(Self& self, [[maybe_unused]] T member) {
        if constexpr (Capacity <= 64) {
            return self.members_;
        } else {
            return self.members_.words[index_of(member) / 64];
        }
    }

    static constexpr small_set of(const bits& members) {
        small_set made;
        made.members_ = static_cast<storage>(members);
        return made;
    }
    [[nodiscard]] constexpr bits all() const { return members_; }

    storage members_{};
};

namespace detail {

struct set_access {
    template <class Set>
    HOPSTONE_INLINE static constexpr auto& members(Set& set) {
        return set.members_;
    }
};

}  // namespace detail

/// The maximum number of players, and of colours, in any variant.
inline constexpr int max_players = 6;

using player_set = small_set<int, max_players>;

}  // namespace hopstone
