#include <unordered_map>
#include <unordered_set>

#include <hopstone/runtime/any_game.hpp>

#include "helpers.hpp"

namespace hopstone::test {
namespace {

/// The winner makes the first move of `rate_moves`. So does the loser, or else a random one. Returns the plies.
int check_converted(const tables::endgame_tables& stored, const any_position& start, random_source* loser = nullptr) {
    INFO(start.info().name << ' ' << to_string(start));
    any_game game = *any_game::from(start);
    std::unordered_set<any_position> seen;
    while (!game.outcome() && !game.draw()) {
        const any_position now = game.position();
        REQUIRE(seen.insert(now).second);
        const bool at_random = loser != nullptr && now.to_move() != start.to_move();
        game.play(at_random ? *now.random_move(*loser) : stored.rate_moves(now).front().move).value();
    }
    CHECK(game.position().winners() == player_set{start.to_move()});
    return static_cast<int>(seen.size());
}

TEST_CASE("won endings are converted under the game's draw rules, and no position comes twice") {
    random_source random(6);
    int longest = 0;
    for (const auto& [name, pieces] : {std::pair{"english", 4},
                                       {"international", 3},
                                       {"russian", 3},
                                       {"spanish", 3},
                                       {"italian", 3},
                                       {"breakthrough", 3},
                                       {"antidraughts:board=6", 3},
                                       {"frisian:board=6,two-kings-against-one=0,king-against-king=0", 3},
                                       {"turkish:board=5,rows=1,one-piece-each=no", 3}}) {
        const any_variant game = *find_variant(name);
        const tables::endgame_tables stored = tables_of(game, pieces);
        for (int i = 0; i < 30; ++i)
            longest = std::max(
                longest, check_converted(stored, random_win(stored, game, random), i % 3 == 0 ? &random : nullptr));
    }
    CHECK(longest > 40);
}

TEST_CASE("against a last piece, the winner keeps within the counts that a man's advance does not restart") {
    for (const auto& [name, text] : {std::pair{"killer", "W:WK47,48:BK15"}, {"turkish", "W:WKb7,Kc6:Be8"}})
        check_converted(tables_of(*find_variant(name), 3), position(name, text));
}

/// Whether the winner can force a capture, a man's advance or the end within so many plies that are none of those.
class plain_distances {
public:
    explicit plain_distances(const tables::endgame_tables& stored) : stored_(stored) {}

    int distance_of(const any_position& now, const any_move& move) {
        int plies = 0;
        while (!within(now, move, plies)) ++plies;
        return plies;
    }

private:
    bool within(const any_position& now, const any_move& move, int plies) {
        const topology& board = now.info().board;
        const bool advances =
            !now.piece_at(move.from())->king && board.point_of(move.from()).y != board.point_of(move.to()).y;
        return move.is_capture() || advances || (plies > 0 && within(now.after_unchecked(move), plies - 1));
    }

    bool within(const any_position& now, int plies) {
        const std::uint64_t key = now.hash() + static_cast<std::uint64_t>(plies);
        if (const auto found = known_.find(key); found != known_.end()) return found->second;
        const bool winning = stored_.probe(now) == tables::value::win;
        bool some = now.is_over();
        bool all = true;
        for (const any_move& move : now.legal_moves()) {
            if (winning && stored_.probe(now.after_unchecked(move)) != tables::value::loss) continue;
            const bool soon = within(now, move, plies);
            some = some || soon;
            all = all && soon;
        }
        return known_[key] = winning ? some : all;
    }

    const tables::endgame_tables& stored_;
    std::unordered_map<std::uint64_t, bool> known_;
};

TEST_CASE("distances are those of a plain search") {
    random_source random(7);
    for (const char* const name :
         {"english:board=6", "frisian:board=5", "turkish:board=4x5,rows=1", "antidraughts:board=5"}) {
        const any_variant game = *find_variant(name);
        const tables::endgame_tables stored = tables_of(game, 3);
        plain_distances plain(stored);
        int compared = 0;
        for (int i = 0; i < 150; ++i) {
            const any_position now = random_ending(game, 3, random);
            const std::vector<tables::rated_move> all = stored.rate_moves(now);
            REQUIRE(all.size() == now.count_moves());
            for (const tables::rated_move& rated : all) {
                INFO(name << ' ' << to_string(now) << ' ' << to_string(now, rated.move));
                REQUIRE(all.front().result == stored.probe(now));
                if (rated.distance) REQUIRE(*rated.distance == plain.distance_of(now, rated.move));
                compared += rated.distance > 1 ? 1 : 0;
            }
        }
        CHECK(compared > 10);
    }
}

TEST_CASE("work on distances can be stopped, and goes on later") {
    const any_position start = position("english", "W:WK29,K30:BK1");
    const tables::endgame_tables stored = tables_of(start.variant(), 3);
    const tables::rated_move hurried = stored.rate_moves(start, [] { return true; }).front();
    CHECK(hurried.result == tables::value::win);
    CHECK_FALSE(hurried.distance);

    std::optional<int> distance;
    for (int calls = 0; calls < 100 && !distance; ++calls)
        distance = stored.rate_moves(start, [asked = 0]() mutable { return ++asked > 1; }).front().distance;
    REQUIRE(distance);
    CHECK(distance >= tables_of(start.variant(), 3).rate_moves(start).front().distance);
}

}  // namespace
}  // namespace hopstone::test
