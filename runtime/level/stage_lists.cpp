#include "level/stage_lists.h"

namespace throughline {
namespace {

template <auto List>
StageList pointList(int Stage::* owner)
{
    return {keyOf(List), owner, [](const Stage& stage) {
                std::vector<double> places;
                for (const auto& item : stage.*List)
                    places.push_back(item.at);
                return places;
            }};
}

} // namespace

const std::array<StageList, stageListCount>& stageLists()
{
    static const std::array<StageList, stageListCount> lists{
        StageList{keyOf(&Stage::enemies), &Stage::enemiesFrom, nullptr},
        pointList<&Stage::cues>(&Stage::cuesFrom),
        pointList<&Stage::path>(&Stage::pathFrom),
        pointList<&Stage::pieces>(&Stage::piecesFrom),
        pointList<&Stage::gates>(&Stage::gatesFrom),
        pointList<&Stage::pickupsAt>(&Stage::pickupsFrom)};
    return lists;
}

std::span<const StageList> pointLists()
{
    return std::span(stageLists()).subspan(1);
}

const StageList* stageListNamed(const QString& key)
{
    const auto* const found = std::ranges::find(stageLists(), key, &StageList::key);
    return found == stageLists().end() ? nullptr : found;
}

const QString& atKey()
{
    static const QString& key = keyOf(&Cue::at);
    return key;
}

} // namespace throughline
