// A template's warnings show only when it is used. .ci/steps/20-headers compiles this with the library's strict flags.

#include <hopstone/hopstone.hpp>

template class hopstone::position<hopstone::draughts::international>;
template class hopstone::position<hopstone::draughts::canadian>;
template class hopstone::position<hopstone::halma::star_long>;
template class hopstone::position<hopstone::halma::halma_16>;
