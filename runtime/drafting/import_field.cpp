#include "drafting/import_field.h"

#include "level/field/course.h"

namespace throughline {

std::vector<Placed> chooseNotes(const Arrangement& now, const TimedFile& file, const std::set<int>& tracks,
                                Item::Kind kind)
{
    const double earliestBeat = now.axis->firstStepOf(0) + (kind == Item::Kind::Gate ? 4 : 1);
    const double beatsApart = kind == Item::Kind::Gate ? 2 : 0.45;
    std::vector<NoteTrack::Stroke> strokes;
    for (const int track : tracks)
        strokes.insert(strokes.end(), file.tracks.at(track).strokes.begin(), file.tracks.at(track).strokes.end());
    std::ranges::stable_sort(strokes, std::greater(), &NoteTrack::Stroke::strength);

    std::set<double> beats;
    for (const NoteTrack::Stroke& stroke : strokes) {
        const int stage = now.axis->stageAt(stroke.at);
        const StageTrack& track = now.level->course->tracks[stage];
        const ColumnIndex column = track.columnOf(now.axis->placeInStage(stage, stroke.at));
        const double beat = now.axis->firstStepOf(stage) + track.placeOf(column);
        const auto next = beats.upper_bound(beat - beatsApart + 1e-3);
        if (beat >= earliestBeat && column < now.level->course->end() &&
            (next == beats.end() || *next > beat + beatsApart - 1e-3))
            beats.insert(beat);
    }
    std::vector<Placed> placed;
    placed.reserve(beats.size());
    for (const double beat : beats)
        placed.push_back({kind, beat, beat});
    return placed;
}

} // namespace throughline
