// A song as the parts that a draft makes stages of: what each is for, how strong it is, and which are alike.
#pragma once

#include "audio/song.h"
#include "drafting/timed_file.h"
#include "level/level.h"

namespace throughline {

struct SongPart {
    enum class Role { Intro, Verse, Build, Chorus, Bridge, Break, Outro };

    QString name;
    Role role = Role::Verse;
    int kind = 0; ///< parts that sound alike have the same
    double firstBeat = 0;
    double beats = 0;
    double bars = 0;
    double seconds = 0;
    double energy = 0;
    double intensity = 0; ///< 0 to 1: its energy, spread out so that an even song has contrast too
    bool isDrop = false;  ///< much stronger than the one before
    bool isPeak = false;
    int like = -1;      ///< the earlier part that it is linked to
    int rhythmFrom = 0; ///< the part whose rhythm it has: itself, or that one
    int repeat = 0;     ///< how often that rhythm has come before

    double beatsInBar() const { return std::max(1.0, std::round(beats / bars)); }
    /// Whether it ends with something that heals or shields.
    bool helps() const
    {
        constexpr double shortestThatHelps = 18;
        return role == Role::Break || role == Role::Build ||
               ((role == Role::Verse || role == Role::Bridge) && seconds > shortestThatHelps);
    }
    bool isCalm() const { return role == Role::Intro || role == Role::Break || role == Role::Outro; }
};

/// The seconds of the song between which it is not silent. They are equal if it always is.
Range soundingSeconds(const Song& song);

/// On the level's grid, from its start to the song's end. Markers, if there are any, stand in for the sections that are
/// heard, and give their names.
std::vector<SongPart> partsOf(const Song& song, const Level& level, const std::vector<SongSection>& markers = {});

} // namespace throughline
