// The signals that expressions may name, and the slot that holds each one's value.
#pragma once

#include <QHash>
#include <QStringList>

#include <vector>

namespace throughline {

/// What makes a value differ within one frame. An expression has the flags of all its signals.
enum Variation : unsigned {
    ByFrame = 1U,
    ByStage = 2U,                ///< stage- signals
    ByIndex = 4U,                ///< {obj-i} and {obj-n}, which every repeat of a prop has in common
    ByDistance = 8U,             ///< {obj-dist}, which all copies in one repeat have in common
    ByObject = ByDistance | 16U, ///< the other obj- signals
};

struct SignalInfo {
    QString name; ///< with its set: "eq-b"
    QString help;
    double low = 0; ///< the usual range, for meters
    double high = 1;
    unsigned variation = ByFrame;

    bool operator==(const SignalInfo&) const = default;
};

/// The slots of the built-in signals, in the table's order.
enum Slot : int {
    EqBeat,
    EqBass,
    EqMid,
    EqHigh,
    EqLevel,
    EqOnset,
    EqPhase,
    EqBar,
    EqBpm,
    EqBand0,
    InHit = EqBand0 + 32,
    InMiss,
    InRate,
    InCharacters,
    InCombo,
    InWpm,
    InStretch,
    GameTime,
    GameDistance,
    GameSpeed,
    GameHealth,
    GameScore,
    GameKill,
    GameDamage,
    GameBoss,
    GameLead,
    GameGate,
    GameWarning,
    GameShield,
    GameHeal,
    GameJudgement,
    GameSlow,
    SongBeat,
    SongBar,
    StageBeat,
    StageIndex,
    StageProgress,
    StageDifficulty,
    ObjIndex,
    ObjCount,
    ObjRandom,
    ObjDistance,
    ObjTarget,
    ObjTyped,
    ObjPhase,
    ObjOpen,
    ObjWarning,
    BuiltInSlotCount
};

/// One value for each slot of a table.
using SignalValues = std::vector<double>;

class SignalTable {
public:
    /// Starts with the built-in sets.
    SignalTable();

    /// Returns the new signal's slot, or the old one if the name is taken.
    int add(SignalInfo signal);

    /// -1 if there is no such signal. The name is as `signalKey` gives it.
    int slotOf(const QString& name) const { return m_slots.value(name, -1); }
    const SignalInfo& at(int slot) const { return m_entries[slot]; }
    int size() const { return static_cast<int>(m_entries.size()); }
    QStringList names() const;

    bool operator==(const SignalTable& other) const { return m_entries == other.m_entries; }

private:
    std::vector<SignalInfo> m_entries;
    QHash<QString, int> m_slots;
};

/// A signal's name as the table has it: no braces, no spaces, lower case, composed.
QString signalKey(const QString& written);

} // namespace throughline
