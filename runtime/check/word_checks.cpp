// The words that a tunnel deals with the level's seed, as if none were ever typed.
#include "check/checks.h"

#include "core/spelling.h"
#include "game/tunnel/word_matcher.h"
#include "level/word_lists.h"

#include <QSet>
#include <QTextLayout>

#include <QGlyphRun>
#include <set>

namespace throughline {
namespace {

JsonPath waveOf(const Level& level, const Spawn& spawn)
{
    return {&Level::stages, level.stages[spawn.stage].enemiesFrom, &Stage::enemies, spawn.wave};
}

QString listOf(const Level& level, const Spawn& spawn)
{
    const Enemy* enemy = findNamed(level.enemies, level.stages[spawn.stage].enemies[spawn.wave].type);
    if (enemy == nullptr)
        return {};
    return enemy->phases.empty() || enemy->phases.front().words.isEmpty() ? enemy->words : enemy->phases.front().words;
}

/// English words would be no help to a list in another script.
QuickFix moreWordsFor(const Level& level, const QString& name)
{
    const WordList* list = findNamed(level.words, name);
    const auto isPlain = [](const QString& word) { return word.front().unicode() < 0x80; };
    if (list == nullptr || !list->builtIn.isEmpty() || list->ordered || !std::ranges::all_of(list->words, isPlain))
        return {};
    return {tr("Add the built-in easy words"), {{{&Level::words, name, &WordList::builtIn}, "easy"}}};
}

/// Once for each wave, at the first of its enemies that `clashes` with an earlier one of its stage still on screen.
template <class Clashes, class Report>
void forEachClash(const Schedule& schedule, const Clashes& clashes, const Report& report)
{
    constexpr size_t mostCompared = 200;
    std::vector<const Spawn*> onScreen;
    std::set<std::pair<int, int>> reported;
    for (const Spawn& spawn : schedule.spawns) {
        std::erase_if(onScreen, [&](const Spawn* other) {
            return other->arrives <= spawn.appears || other->stage != spawn.stage;
        });
        if (onScreen.size() > mostCompared)
            onScreen.erase(onScreen.begin());
        const auto other = std::ranges::find_if(
            onScreen, [&](const Spawn* each) { return clashes(*each->words[0], *spawn.words[0]); });
        if (other == onScreen.end())
            onScreen.push_back(&spawn);
        else if (reported.insert({spawn.stage, spawn.wave}).second)
            report(**other, spawn);
    }
}

Diagnostic aboutWave(const char* check, const Level& level, const Spawn& spawn, const QString& message)
{
    Diagnostic problem = finding(check, waveOf(level, spawn), message, moreWordsFor(level, listOf(level, spawn)));
    problem.seconds = secondsOf(spawn.appears) + 0.5;
    return problem;
}

/// Of lists that share their words, only the first.
void forEachDistinctList(const Level& level, const std::function<void(const JsonPath&, const WordList&)>& visit)
{
    std::set<const QString*> seen;
    for (const auto& [name, list] : level.words) {
        if (seen.insert(list.words.constData()).second)
            visit({&Level::words, name}, list);
    }
}

bool hasGlyph(char32_t character)
{
    QTextLayout layout(QString::fromUcs4(&character, 1));
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::none_of(layout.glyphRuns(),
                                [](const QGlyphRun& run) { return run.glyphIndexes().contains(0U); });
}

} // namespace

void findShortWordLists(const Subject& subject, Diagnostics& found)
{
    const auto advice = [&](const Spawn& spawn) {
        return tr("The word list %1 has too few words for this wave:").arg(quote(listOf(subject.level, spawn))) + u' ';
    };
    const auto isDealt = [&](const Spawn& spawn) {
        const TunnelRules& rules = *subject.rules->tunnel();
        return rules.stages[spawn.stage].waves[spawn.wave].word.keys.empty() &&
               !rules.pools[spawn.enemy->poolOf(0)].ordered;
    };
    std::set<std::pair<int, int>> reported;
    forEachClash(
        subject.schedule, [](const Word& one, const Word& other) { return one.keys == other.keys; },
        [&](const Spawn&, const Spawn& spawn) {
            if (isDealt(spawn) && reported.insert({spawn.stage, spawn.enemy->poolOf(0)}).second)
                found.push_back(aboutWave(
                    "few-words", subject.level, spawn,
                    advice(spawn) + tr("%1 can be on screen twice at once.").arg(quote(spawn.words[0]->text))));
        });

    constexpr size_t mostTurnsEach = 4;
    std::map<std::pair<int, int>, size_t> dealt;
    for (const Spawn& spawn : subject.schedule.spawns) {
        const std::pair use(spawn.stage, spawn.enemy->poolOf(0));
        const size_t size = subject.rules->tunnel()->pools[use.second].words.size();
        dealt[use] += isDealt(spawn) ? spawn.enemy->phases.front().end : 0;
        if (dealt[use] > mostTurnsEach * size && reported.insert(use).second)
            found.push_back(
                aboutWave("few-words", subject.level, spawn,
                          advice(spawn) + tr("the stage goes through its %1 more than four times.").arg(size)));
    }
}

void findAmbiguousWords(const Subject& subject, Diagnostics& found)
{
    const auto startAlike = [](const Word& one, const Word& other) {
        return one.keys[0] == other.keys[0] && one.keys != other.keys;
    };
    forEachClash(subject.schedule, startAlike, [&](const Spawn& earlier, const Spawn& spawn) {
        found.push_back(aboutWave("ambiguous-words", subject.level, spawn,
                                  tr("%1 and %2 are on screen together and start alike, so a player can't choose "
                                     "between them. Add words with other first letters, or space the enemies out.")
                                      .arg(quote(earlier.words[0]->text), quote(spawn.words[0]->text))));
    });
}

void findWordsInColumns(const Subject& subject, Diagnostics& found)
{
    for (const auto& [name, list] : subject.level.words) {
        if (list.lineWithColumns.isEmpty())
            continue;
        const bool startsWithCount = list.lineWithColumns.front().isDigit();
        found.push_back(finding("word-columns", {&Level::words, name, &WordList::file},
                                tr("%1 has columns or counts, as in %2, and all of a line would have to be typed. Say "
                                   "which column holds the words.")
                                    .arg(quote(list.file), quote(list.lineWithColumns)),
                                {startsWithCount ? tr("Use the second column") : tr("Use the first column"),
                                 {{{&Level::words, name, &WordList::column}, startsWithCount ? 2 : 1}}}));
    }
}

void findUntypableWords(const Subject& subject, Diagnostics& found)
{
    const auto look = [&](const JsonPath& path, const QStringList& words, const WordList& list) {
        for (const QString& word : words) {
            const std::u32string keys = withoutJoiners(splitReading(word, list).second).toStdU32String();
            if (const auto key = std::ranges::find_if_not(keys, canBeTyped); key != keys.end()) {
                found.push_back(
                    finding("no-key", path,
                            tr("%1 has the character %2, which no keyboard is likely to have, so it can't be finished.")
                                .arg(quote(word), QString::asprintf("U+%04X", static_cast<unsigned>(*key)))));
                return;
            }
        }
    };
    const Level& level = subject.level;
    forEachDistinctList(level, [&](const JsonPath& path, const WordList& list) { look(path, list.words, list); });
    for (int index = 0; index < std::ssize(level.stages); ++index) {
        const std::vector<Wave>& waves = level.stages[index].enemies;
        for (int wave = 0; level.stages[index].enemiesFrom == index && wave < std::ssize(waves); ++wave) {
            const WordList* list = findNamed(level.words, listOf(level, {.stage = index, .wave = wave}));
            look({&Level::stages, index, &Stage::enemies, wave, &Wave::word}, {cleanWord(waves[wave].word)},
                 list != nullptr ? *list : WordList());
        }
    }
}

void findMissingGlyphs(const Subject& subject, Diagnostics& found)
{
    std::map<char32_t, bool> known;
    const auto look = [&](const JsonPath& path, const QString& text) {
        std::u32string missing;
        for (const char32_t character : text.toStdU32String()) {
            if (!known.contains(character))
                known[character] = character < 0x80 || hasGlyph(character);
            if (!known[character] && missing.find(character) == std::u32string::npos)
                missing += character;
        }
        QStringList named;
        for (const char32_t character : missing.substr(0, 5))
            named << QString::asprintf("U+%04X", static_cast<unsigned>(character));
        if (!missing.empty())
            found.push_back(finding("glyphs", path,
                                    tr("No font on this computer can draw %1 (characters without a glyph: %2). Install "
                                       "a font that has them; players need one too.")
                                        .arg(named.join(", "))
                                        .arg(missing.size())));
    };
    const Level& level = subject.level;
    forEachDistinctList(level, [&](const JsonPath& path, const WordList& list) { look(path, list.words.join(u' ')); });
    for (int index = 0; index < std::ssize(level.stages); ++index) {
        const Stage& stage = level.stages[index];
        look({&Level::stages, index, stage.banner.given ? keyOf(&Stage::banner) : keyOf(&Stage::name)},
             stage.banner.value);
        for (int wave = 0; wave < std::ssize(stage.enemies); ++wave)
            look({&Level::stages, stage.enemiesFrom, &Stage::enemies, wave, &Wave::word}, stage.enemies[wave].word);
        for (int cue = 0; cue < std::ssize(stage.cues); ++cue)
            look({&Level::stages, stage.cuesFrom, &Stage::cues, cue, &Cue::text}, stage.cues[cue].text);
    }
}

} // namespace throughline
