#include "audio/live_analyser.h"

namespace throughline {

void LiveAnalyser::setSensitivity(double) {}
void LiveAnalyser::push(std::span<const float>) {}
Hearing LiveAnalyser::hearing() const
{
    return {};
}
std::vector<double> LiveAnalyser::takeBeats()
{
    return {};
}

} // namespace throughline
