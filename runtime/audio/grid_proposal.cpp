#include "audio/grid_proposal.h"

namespace throughline {

GridProposal proposeGrid(Rhythm)
{
    return {};
}

} // namespace throughline
