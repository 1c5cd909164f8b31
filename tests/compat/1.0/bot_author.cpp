// A bot author's program on Hopstone 1.0: one alpha-beta search and one playout for both families, and the protocols.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <random>
#include <string>
#include <unordered_map>
#include <variant>

#include <hopstone/hopstone.hpp>
#include <hopstone/protocol/dxp.hpp>
#include <hopstone/protocol/hub.hpp>

namespace hs = hopstone;
using international = hs::position<hs::draughts::international>;
using star = hs::position<hs::halma::star>;

namespace {

template <class T>
void say(const std::string& what, const T& value) {
    std::cout << std::boolalpha << what << ": " << value << '\n';
}

constexpr int win = 1000;

template <hs::playable P>
int evaluate(const P& position) {
    const int own = position.to_move();
    if (position.info().family == hs::family::halma) {
        return hs::distance_left(position, 1 - own) - hs::distance_left(position, own);
    }
    return position.pieces_of(own).size() - position.pieces_of(1 - own).size();
}

/// For two players. A win counts for more the sooner it comes.
template <hs::playable P>
class search {
public:
    using move_type = typename P::move_type;

    int value(const P& position, int depth, int draw_plies = 0) {
        return value(position, position.hash(), hs::draw_counters::at(position, draw_plies), depth, -2 * win, 2 * win);
    }

    move_type best(const P& position) const { return best_.at(position.hash()); }

private:
    int value(const P& position, std::uint64_t hash, const hs::draw_counters& counters, int depth, int alpha,
              int beta) {
        if (position.is_over()) return position.winners().contains(position.to_move()) ? win + depth : -win - depth;
        if (counters.fired()) return 0;
        if (depth <= 0 && !position.has_capture()) return evaluate(position);

        auto moves = depth > 0 ? position.legal_moves() : position.captures();
        const auto promise = [&](const move_type& move) {
            return 100 * (move.capture_count() + position.crowns(move)) + cut_offs_[move];
        };
        std::sort(moves.begin(), moves.end(), [&](auto a, auto b) { return promise(a) > promise(b); });
        for (const move_type move : moves) {
            const P next = position.after_unchecked(move);
            const int score =
                -value(next, position.hash_after(hash, move), counters.after(move, next), depth - 1, -beta, -alpha);
            if (score <= alpha) continue;
            alpha = score;
            best_[hash] = move;
            if (alpha >= beta) return ++cut_offs_[move], alpha;
        }
        return alpha;
    }

    std::unordered_map<std::uint64_t, move_type> best_;
    std::unordered_map<move_type, int> cut_offs_;
};

template <hs::playable P>
void solve(const char* text, int depth) {
    const P position = *P::parse(text);
    search<P> bot;
    const int value = bot.value(position, depth);
    say(text, (value > win / 2 ? "wins by " : "plays ") + hs::to_string(position, bot.best(position)));
}

/// Whatever moves are drawn, each way of asking must agree.
template <hs::playable P>
bool playout_is_consistent(P position, int plies) {
    std::mt19937_64 random(1);
    std::uint64_t hash = position.hash();
    for (; plies > 0 && position.has_move(); --plies) {
        const auto move = *position.random_move(random);
        std::size_t visited = 0;
        position.for_each_move([&](auto) { ++visited; });
        if (visited != position.count_moves() || visited != position.legal_moves().size()) return false;
        if (!position.is_legal(move) || *hs::parse_move(position, hs::to_string(position, move)) != move) return false;
        if (!move.is_pass() && !position.destinations(move.from()).contains(move.to())) return false;
        hash = position.hash_after(hash, move);
        position = *position.after(move);
        if (hash != position.hash() || *P::parse(hs::to_string(position)) != position) return false;
    }
    return position.is_over() != position.winners().empty();
}

void moves() {
    const auto position = *international::parse("W:W28:B23,K1");
    const auto move = position.legal_moves().front();
    const hs::topology& board = position.info().board;
    say("from", board.number_of(move.from()));
    say("to", board.number_of(move.to()));
    say("takes", move.is_capture() ? board.number_of(move.captured().front()) : 0);
    say("Black's kings", position.kings_of(hs::draughts::black).size());
    say("played twice", position.after_unchecked(move).after(move).has_value());

    int visited = 0;
    star::start().for_each_move([&](auto) { return ++visited == 3 ? hs::flow::stop : hs::flow::go_on; });
    say("stopped after", visited);
    say("replies at the start", international::start().count_replies());
}

void protocols() {
    const auto start = international::start();
    say("hub position", hs::hub::write_position(start));
    const auto position = *international::parse("W:W28:B23");
    const hs::hub::message answer = *hs::hub::parse_message("done move=28x19x23 ponder=1-6");
    const auto move = *hs::hub::read_move(position, answer.value("move"));
    say("hub move", hs::to_string(position, move) + " is " + hs::hub::write_move(position, move));

    const std::string bytes = *hs::dxp::encode(hs::dxp::write_move(move));
    say("dxp move", bytes.c_str());
    hs::dxp::decoder decoder;
    decoder.feed(bytes);
    say("read back", *hs::dxp::read_move(position, std::get<hs::dxp::move>(**decoder.next())) == move);
}

}  // namespace

int main() {
    solve<international>("W:W28:B22,23,11", 1);
    solve<star>("S:N57-65,70:S1-9,18", 2);

    const auto ending = *international::parse("W:WK1,36:BK50");
    say("a piece ahead", search<international>().value(ending, 1));
    say("the same, a ply before the draw", search<international>().value(ending, 1, 9));

    say("draughts playout", playout_is_consistent(international::start(), 300));
    say("star playout", playout_is_consistent(*star::start({.players = 3}), 40));
    moves();
    protocols();
}
