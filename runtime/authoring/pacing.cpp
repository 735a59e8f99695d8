// Converts a block field from one pace to the other.
#include "authoring/field_edits.h"

#include "authoring/edit_maker.h"
#include "authoring/linking.h"
#include "level/editing.h"
#include "level/field/course.h"
#include "level/measures.h"

namespace throughline {
namespace {

class Converter {
public:
    explicit Converter(const Arrangement& now)
        : m_now(now),
          m_level(*now.level),
          m_grid(gameGrid(m_level)),
          m_cell(m_level.field.blockSize + m_level.field.spacing),
          m_document(now.withItsStages())
    {
    }

    QJsonObject atSongsPace(double songSeconds)
    {
        const double usual = columnsPerBeatFor(m_level.field.speed, 0);
        set({&Level::field, &BlockField::pace}, specOf(&BlockField::pace).choices.at(static_cast<int>(Pace::Song)));
        set({&Level::field, &BlockField::columnsPerBeat}, usual);
        remove({&Level::field, &BlockField::speed});
        remove({&Level::endless, &Endless::speed});
        double bar = std::max(0.0, std::ceil(m_grid.barAt(0)));
        for (int index = 0; index < std::ssize(m_level.stages); ++index) {
            const Stage& stage = m_level.stages[index];
            const JsonPath path{&Level::stages, index};
            const double columnsPerBeat = columnsPerBeatFor(stage.speed.value, m_grid.timeOfBar(bar));
            const double exact = m_grid.barOfBeat(m_grid.beatOfBar(bar) + stage.length / columnsPerBeat) - bar;
            // Rounding down would run a piece into the next stage's.
            const double bars = std::max(1.0, stage.pieces.empty() ? std::round(exact) : std::ceil(exact - 1e-6));
            bar += bars;
            for (const QString& key : {keyOf(&Stage::length), keyOf(&Stage::speed), keyOf(&Stage::seconds)})
                remove(path / key);
            set(path / &Stage::bars, bars);
            set(path / &Stage::columnsPerBeat,
                columnsPerBeat != usual ? columnsPerBeat : QJsonValue(QJsonValue::Undefined));
            movePoints(index, [&](double column) { return roundedBeat(column / columnsPerBeat); });
        }
        const Music& music = m_level.music;
        if (music.loop.value && !music.loopTo.given && music.grid.size() > 1 && songSeconds > music.start)
            set({&Level::music, &Music::loopTo}, std::floor(songSeconds * 1000) / 1000);
        return m_document;
    }

    QJsonObject atPlayersPace()
    {
        const double usual = speedFor(m_level.field.columnsPerBeat, 0);
        remove({&Level::field, &BlockField::pace});
        remove({&Level::field, &BlockField::columnsPerBeat});
        set({&Level::field, &BlockField::speed}, usual);
        for (int index = 0; index < std::ssize(m_level.stages); ++index) {
            const StageTrack& track = m_level.course->tracks[index];
            const JsonPath path{&Level::stages, index};
            const double speed = speedFor(track.columnsPerBeat, m_now.edges()[index]);
            for (const QString& key : {keyOf(&Stage::bars), keyOf(&Stage::seconds), keyOf(&Stage::columnsPerBeat)})
                remove(path / key);
            set(path / &Stage::length, track.length);
            set(path / &Stage::speed, speed != usual ? speed : QJsonValue(QJsonValue::Undefined));
            movePoints(index, [&](double beat) { return static_cast<double>(track.columnOf(beat) - track.first); });
        }
        return m_document;
    }

private:
    void set(const JsonPath& path, const QJsonValue& value) { m_document = edited(m_document, path, value); }
    void remove(const JsonPath& path) { set(path, QJsonValue::Undefined); }

    /// To the nearest half.
    double columnsPerBeatFor(double speed, double time) const
    {
        const KeySpec& spec = specOf(&BlockField::columnsPerBeat);
        return std::clamp(std::round(2 * speed / m_cell * 60 / m_grid.pointAt(time).bpm) / 2, spec.low, spec.high);
    }

    double speedFor(double columnsPerBeat, double time) const
    {
        const KeySpec& spec = specOf(&BlockField::speed);
        return std::clamp(std::round(100 * columnsPerBeat * m_cell * m_grid.pointAt(time).bpm / 60) / 100, spec.low,
                          spec.high);
    }

    void movePoints(int stage, const std::function<double(double)>& converted)
    {
        for (const StageList& list : pointLists()) {
            const std::vector<double> places = list.places(m_level.stages[stage]);
            for (int index = 0; index < std::ssize(places); ++index) {
                if (const JsonPath item{&Level::stages, stage, list.key, index}; m_now.hasSoundTiming(item))
                    set(item / atKey(), converted(places[index]));
            }
        }
    }

    const Arrangement& m_now;
    const Level& m_level;
    BeatGrid m_grid;
    double m_cell;
    QJsonObject m_document;
};

} // namespace

Result<Changed> withPace(const Arrangement& now, Pace pace, double songSeconds)
{
    if (!now.level->course)
        return failure(tr("Only a block field has a pace. A tunnel always keeps time with its song."));
    if (now.level->field.pace == pace)
        return failure(tr("The field is at that pace already."));
    return keepingLinks(now, [&](const Arrangement& unlinked) {
        Converter converter(unlinked);
        if (pace == Pace::Player)
            return Changed{.document = converter.atPlayersPace(), .remark = tr("The stages now last columns.")};
        return Changed{.document = converter.atSongsPace(songSeconds),
                       .remark = tr("The stages now last whole bars, at about the speeds that they had.")};
    });
}

Edit edits::setPace(Pace pace, double songSeconds)
{
    return ofArrangement([=](const Arrangement& now) { return withPace(now, pace, songSeconds); });
}

} // namespace throughline
