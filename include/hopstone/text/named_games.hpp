#pragma once

#include <hopstone/draughts/variants.hpp>
#include <hopstone/halma/variants.hpp>

/// Expands `X(variant)` for each of the library's variants.
// clang-format off
#define HOPSTONE_FOR_EACH_GAME(X)                                                                                   \
    X(hopstone::draughts::international) X(hopstone::draughts::brazilian) X(hopstone::draughts::canadian)           \
    X(hopstone::draughts::english) X(hopstone::draughts::russian) X(hopstone::draughts::pool)                       \
    X(hopstone::draughts::italian) X(hopstone::draughts::spanish) X(hopstone::draughts::czech)                      \
    X(hopstone::draughts::thai) X(hopstone::draughts::frisian) X(hopstone::draughts::frysk)                         \
    X(hopstone::draughts::turkish) X(hopstone::draughts::killer) X(hopstone::draughts::breakthrough)                \
    X(hopstone::draughts::antidraughts) X(hopstone::halma::star) X(hopstone::halma::star_strict)                    \
    X(hopstone::halma::star_long) X(hopstone::halma::star_15) X(hopstone::halma::star_81)                           \
    X(hopstone::halma::halma_16) X(hopstone::halma::halma_10) X(hopstone::halma::halma_8)                           \
    X(hopstone::halma::chinese_checkers)
// clang-format on
