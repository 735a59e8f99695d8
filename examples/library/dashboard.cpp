// Usage: dashboard dashboard.level.json
// A racing game gives a level two signals of its own, and asks what colour the wall is.
#include <throughline/throughline.h>

#include <cstdio>

int main(int argc, char** argv)
{
    namespace tl = throughline::runtime;

    const tl::Level level(argc > 1 ? argv[1] : "dashboard.level.json", {"car-speed", "car-heat"});
    for (const tl::Problem& problem : level.problems())
        std::fprintf(stderr, "%d:%d: %s: %s\n", problem.line, problem.column, problem.path.c_str(),
                     problem.message.c_str());
    if (!level.isPlayable())
        return 1;

    tl::Game game(level, level.seed());
    for (int second = 0; second <= 2; ++second) {
        game.setSignal("car-speed", 100.0 * second);
        game.setSignal("car-heat", 0.25);
        game.advanceTo(second);
        if (const auto wall = game.colour("wall"))
            std::printf("%d s: red %.2f, green %.2f, blue %.2f\n", second, (*wall)[0], (*wall)[1], (*wall)[2]);
    }
    return 0;
}
