#include "expression/signal_table.h"

#include "core/result.h"

namespace throughline {

SignalTable::SignalTable()
{
    constexpr unsigned byStage = ByFrame | ByStage;
    add({"eq-b", tr("The beat: 1 on it, falling to 0 before the next")});
    add({"eq-bass", tr("The low end: kick drum and bass")});
    add({"eq-mid", tr("The middle: voices and chords")});
    add({"eq-high", tr("The top: cymbals and hiss")});
    add({"eq-level", tr("Loudness")});
    add({"eq-onset", tr("A pulse on any attack")});
    add({"eq-phase", tr("0 to 1 through the beat")});
    add({"eq-bar", tr("0 to 1 through the bar")});
    add({"eq-bpm", tr("The tempo, in beats a minute"), 0, 200});
    for (int band = 0; band < InHit - EqBand0; ++band)
        add({"eq-" + QString::number(band), tr("One of 32 mel-spaced bands from 30 Hz to 16 kHz")});
    add({"in-h", tr("1 on a hit or a pickup, then falling")});
    add({"in-m", tr("1 on a miss or a crash, then falling")});
    add({"in-r", tr("The share of hits; 1 before any input")});
    add({"in-c", tr("Characters typed, right or wrong"), 0, 500});
    add({"in-combo", tr("Hits since the last miss"), 0, 100});
    add({"in-wpm", tr("Words a minute, while there is something to type"), 0, 150});
    add({"in-stretch", tr("The Tri's shape: -1 squished to 1 pulled"), -1, 1});
    add({"game-time", tr("Seconds since the level began"), 0, 180});
    add({"game-distance", tr("Units travelled"), 0, 3000});
    add({"game-speed", tr("Units a second"), 0, 40});
    add({"game-health", tr("What is left of the player's health")});
    add({"game-score", tr("The score"), 0, 50000});
    add({"game-kill", tr("1 on a kill, then falling")});
    add({"game-damage", tr("1 on damage, then falling")});
    add({"game-boss", tr("What is left of the boss; 0 without one")});
    add({"game-lead", tr("Beats by which the Tri leads the song, or below 0 trails it"), -1, 1});
    add({"game-gate", tr("1 on passing a gate, then falling")});
    add({"game-warning", tr("Rises to 1 as the next gate is about to shut")});
    add({"game-shield", tr("1 while the Tri has a shield")});
    add({"game-heal", tr("1 on a pickup or a kill that heals, then falling")});
    add({"game-judgement", tr("1 on a Perfect, 0.6 on a Great and 0.3 on a Good, then falling")});
    add({"game-slow", tr("1 while the enemies are slowed, falling over the last half second")});
    add({"song-beat", tr("Beats along the stored grid, with fractions"), 0, 400});
    add({"song-bar", tr("Bars along the stored grid, with fractions"), 0, 100});
    add({"stage-beat", tr("Beats since the stage began, with fractions"), 0, 64, byStage});
    add({"stage-index", tr("Which stage, from 0"), 0, 12, byStage});
    add({"stage-progress", tr("0 to 1 through the stage"), 0, 1, byStage});
    add({"stage-difficulty", tr("The stage's rating: 0 easy to 1 hard"), 0, 1, byStage});
    add({"obj-i", tr("Which copy of a prop this is, from 0; for an enemy, ring or block, its number"), 0, 32, ByIndex});
    add({"obj-n", tr("How many copies there are"), 0, 32, ByIndex});
    add({"obj-rand", tr("The object's own fixed random number"), 0, 1, ByObject});
    add({"obj-dist", tr("How far ahead the object is, in units"), 0, 100, ByDistance});
    add({"obj-target", tr("1 while this enemy is locked"), 0, 1, ByObject});
    add({"obj-typed", tr("How much of this enemy is typed"), 0, 1, ByObject});
    add({"obj-phase", tr("Which phase this enemy is in, from 0"), 0, 4, ByObject});
    add({"obj-open", tr("1 while this gate is open"), 0, 1, ByObject});
    add({"obj-warning", tr("Rises to 1 as this gate is about to shut"), 0, 1, ByObject});
}

int SignalTable::add(SignalInfo signal)
{
    signal.name = signalKey(signal.name);
    if (const int slot = slotOf(signal.name); slot >= 0)
        return slot;
    m_slots.insert(signal.name, size());
    m_entries.push_back(std::move(signal));
    return size() - 1;
}

QStringList SignalTable::names() const
{
    QStringList all;
    for (const SignalInfo& signal : m_entries)
        all << signal.name;
    return all;
}

QString signalKey(const QString& written)
{
    QString key = written.normalized(QString::NormalizationForm_C).toLower().replace(u'−', u'-').replace(u'–', u'-');
    key.removeIf([](QChar character) { return character.isSpace() || character == u'{' || character == u'}'; });
    return key;
}

} // namespace throughline
