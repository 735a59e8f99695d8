// The keys of the typing game: words, enemies, the tunnel and waves.
#include "level/level_limits.h"
#include "level/schema/sections.h"

namespace throughline::specs {
namespace {

Members<Phase> phaseKeys()
{
    return {
        reference("words", &Phase::words, "words")
            .builtIn(builtInWordLists())
            .rule()
            .says("The list that its words come from. Unless set, the enemy's."),
        whole("wordCount", &Phase::wordCount)
            .range(1, 1000)
            .slider(1, 12)
            .byDefault(3)
            .rule()
            .says("Words to type to end it."),
        reference("escort", &Phase::escort, "enemies")
            .rule()
            .says("Who comes as it begins. Unless set, a plain enemy."),
        whole("escortCount", &Phase::escortCount)
            .range(0, 16)
            .slider(0, 6)
            .byDefault(0)
            .rule()
            .named("Escorts")
            .says("How many of them."),
        asset("shape", &Phase::shape, Asset::Shape).builtIn(builtInShapes()).says("Unless set, the enemy's."),
        number("size", &Phase::size).range(0.01, 100).slider(0.3, 8).in("units").says("Unless set, the enemy's."),
        materialFor("material", &Phase::material).says("Unless set, the enemy's."),
    };
}

Members<Enemy> traitKeys()
{
    return {
        whole("splits", &Enemy::splits)
            .range(0, 8)
            .slider(0, 4)
            .byDefault(0)
            .inFormat(2)
            .rule()
            .says("When it is killed, it splits into this many, which have an approach of their own."),
        reference("splitsInto", &Enemy::splitsInto, "enemies")
            .inFormat(2)
            .rule()
            .mattersIf([](const KeySpec::Beside& beside) { return beside(&Enemy::splits).toInt() > 0; },
                       "It does not split.")
            .says("Unless set, small ones of its own kind, with shorter words and no traits."),
        whole("shields", &Enemy::shields)
            .range(0, 16)
            .slider(0, 6)
            .in("enemies")
            .byDefault(0)
            .inFormat(2)
            .rule()
            .says("This many that come with it or after it can't be typed until it is killed. An escort shields its "
                  "boss."),
        number("hides", &Enemy::hides)
            .range(0, 0.9)
            .byDefault(0)
            .inFormat(2)
            .rule()
            .named("Hides its word")
            .says("Its word is hidden for this share of its approach, but shows for a second at least."),
        whole("heals", &Enemy::heals)
            .range(0, 1e6)
            .slider(0, 5)
            .byDefault(0)
            .inFormat(2)
            .rule()
            .says("The health that killing it gives back."),
        number("slows", &Enemy::slows)
            .range(0, 60)
            .slider(0, 10)
            .in("s")
            .byDefault(0)
            .inFormat(2)
            .rule()
            .says("Killing it slows all others to half their speed for this long."),
        boolean("clears", &Enemy::clears)
            .inFormat(2)
            .rule()
            .named("Clears the screen")
            .says("Killing it destroys all others but bosses, without setting off their traits."),
        list("phases", &Enemy::phases, objectOf(phaseKeys()))
            .atMost(16)
            .inFormat(2)
            .rule()
            .says("For a boss: the parts of the fight, each with its own words, escorts and look."),
    };
}

} // namespace

Members<WordList> wordKeys()
{
    return {
        list("list", &WordList::list, itemOf(KeySpec::Type::Text))
            .atMost(1000000)
            .rule()
            .named("Words")
            .says("Words or phrases."),
        asset("file", &WordList::file, Asset::Words).rule().says("A text file with one word or phrase a line."),
        whole("column", &WordList::column)
            .range(1, 100)
            .slider(1, 5)
            .inFormat(2)
            .rule()
            .mattersIf([](const KeySpec::Beside& beside) { return beside(&WordList::file).isString(); },
                       "It has no file.")
            .says("If the file is a table, the column that holds the words. Unless set, each line is taken whole."),
        choice("builtIn", &WordList::builtIn, builtInWordLists())
            .rule()
            .named("Built-in list")
            .says("Adds one of the built-in lists."),
        text("language", &WordList::language)
            .inFormat(2)
            .rule()
            .says("A BCP 47 tag, such as tr or vi, for letter case and tone keys."),
        boolean("readings", &WordList::readings)
            .inFormat(2)
            .rule()
            .says("A word may be written as shown|typed, such as a kanji and its reading."),
        boolean("ordered", &WordList::ordered).rule().says("Use the words in order, from the first in each stage."),
        boolean("continues", &WordList::continues)
            .inFormat(2)
            .rule()
            .mattersIf([](const KeySpec::Beside& beside) { return beside(&WordList::ordered).toBool(); },
                       "The list is not ordered.")
            .says("The order goes on from stage to stage, as a song's lyrics do."),
        whole("minLength", &WordList::minLength)
            .range(1, 1000)
            .slider(1, 16)
            .in("letters")
            .byDefault(1)
            .rule()
            .named("Shortest")
            .says("Leaves out shorter words."),
        whole("maxLength", &WordList::maxLength)
            .range(1, 1000)
            .slider(1, 32)
            .in("letters")
            .byDefault(1000)
            .rule()
            .named("Longest")
            .says("Leaves out longer words."),
    };
}

Members<Enemy> enemyKeys()
{
    const Members<Sounds> all = soundKeys();
    const Members<Sounds> sounds{all[0], all[2], all[3]};
    Members<Enemy> keys{
        shapeOf(&Enemy::shape, "octahedron"),
        number("size", &Enemy::size)
            .range(0.01, 100)
            .slider(0.3, 5)
            .in("units")
            .byDefault(1.4)
            .says("How big it is drawn."),
        materialFor("material", &Enemy::material).says("What it is drawn with."),
        reference("words", &Enemy::words, "words")
            .builtIn(builtInWordLists())
            .byDefault("easy")
            .rule()
            .says("The list that its words come from."),
        whole("wordCount", &Enemy::wordCount)
            .range(1, 1000)
            .slider(1, 12)
            .byDefault(1)
            .rule()
            .mattersIf([](const KeySpec::Beside& beside) { return beside(&Enemy::phases).toArray().isEmpty(); },
                       "Each of its phases has a count of its own.")
            .says("Words to type to kill it."),
        number("approach", &Enemy::approach)
            .range(0.1, 600)
            .slider(1, 20)
            .in("s")
            .byDefault(6)
            .rule()
            .mattersIf([](const KeySpec::Beside& beside) { return beside(&Enemy::approachBeats).isUndefined(); },
                       "Approach beats is set, and is used instead.")
            .says("How long after it appears it arrives."),
        number("approachBeats", &Enemy::approachBeats)
            .range(0.25, 2000)
            .slider(2, 32)
            .in("beats")
            .rule()
            .says("The same along the beat grid. If set, it is used and not the seconds."),
        whole("damage", &Enemy::damage)
            .range(0, 1e6)
            .slider(0, 5)
            .byDefault(1)
            .rule()
            .says("The health that its arrival costs."),
        whole("score", &Enemy::score)
            .range(0, 1e6)
            .slider(0, 1000)
            .in("points")
            .byDefault(100)
            .rule()
            .says("For the kill, before the combo multiplies it."),
        choice("movement", &Enemy::movement, {"straight", "weave", "orbit", "wall"})
            .byDefault("straight")
            .says("The way that it comes."),
        boolean("boss", &Enemy::boss).rule().says("Gives it a health bar, and drives {game-boss}."),
        boolean("hold", &Enemy::hold).rule().says("It waits ahead, and arrives only when its stage ends."),
        number("releaseEvery", &Enemy::releaseEvery)
            .range(0, 1000)
            .slider(0, 16)
            .in("beats")
            .byDefault(0)
            .rule()
            .mattersIf(
                [](const KeySpec::Beside& beside) {
                    return beside(&Enemy::wordCount).toInt() > 1 || beside(&Enemy::phases).isArray();
                },
                "It has only one word.")
            .says("It gives up one more word this often. With 0, each follows the last at once."),
        rotationOf(&Enemy::rotation)
            .byDefault(QJsonArray{"40 * {game-time}", "70 * {game-time} + 360 * {obj-rand}", 0})
            .says("Turns it about X, then Y, then Z."),
        scaleOf(&Enemy::scale).says("Multiplies its size."),
        overriding("sounds", &Enemy::sounds, sounds).laidOver(&Level::sounds).says("Sounds of its own."),
    };
    const Members<Enemy> traits = traitKeys();
    keys.insert(std::ranges::find(keys, "rotation", &KeySpec::key), traits.begin(), traits.end());
    return keys;
}

Members<Tunnel> tunnelKeys()
{
    return {
        whole("sides", &Tunnel::sides)
            .range(3, 256)
            .slider(3, 24)
            .byDefault(8)
            .says("3 is a triangle; 24 looks round."),
        number("radius", &Tunnel::radius)
            .range(0.1, 1000)
            .slider(2, 12)
            .in("units")
            .byDefault(4)
            .says("From the centre line to a corner."),
        number("segmentLength", &Tunnel::segmentLength)
            .range(0.1, 1000)
            .slider(0.5, 8)
            .in("units")
            .byDefault(2)
            .says("The distance from one ring to the next."),
        speedOf(&Tunnel::speed).byDefault(12).says("For stages that set none."),
        factorOf("wordLength", &Tunnel::wordLength, 0.1)
            .byDefault(1)
            .says("How long dealt words are, against their lists, in stages that set none."),
        share("spread", &Tunnel::spread)
            .byDefault(0)
            .inFormat(2)
            .named("Enemy spread")
            .says("At 0, enemies come from far down the middle. At 1 they come round the picture, clear of a boss."),
        materialFor("material", &Tunnel::material).says("What the walls are drawn with."),
        expression("scale", &Tunnel::scale)
            .range(0.05, 20)
            .slider(0.5, 2)
            .byDefault(1)
            .named("Ring scale")
            .says("Widens each ring; {obj-i} and {obj-dist} tell them apart."),
        expression("rotation", &Tunnel::rotation)
            .slider(-180, 180)
            .in("°")
            .byDefault(0)
            .named("Ring rotation")
            .says("Twists each ring about the centre line."),
    };
}

Members<Wave> waveKeys()
{
    return {
        reference("type", &Wave::type, "enemies")
            .rule()
            .says("Which enemy. Unless set, a plain one with an easy word."),
        whole("count", &Wave::count)
            .range(0, 10000)
            .slider(1, 32)
            .byDefault(1)
            .rule()
            .unlessGiven({&Wave::weight, &Wave::at, &Wave::arrivesAt})
            .says("How many come in a series."),
        number("every", &Wave::every)
            .range(0, 1e5)
            .slider(0, 16)
            .in("beats")
            .byDefault(4)
            .rule()
            .mattersIf([](const KeySpec::Beside& beside) { return beside(&Wave::count).toInt() > 1; },
                       "There is no series of two or more.")
            .says("The gap within the series."),
        number("start", &Wave::start)
            .range(0, 1e5)
            .slider(0, 32)
            .in("beats")
            .byDefault(0)
            .rule()
            .mattersIf(
                [](const KeySpec::Beside& beside) {
                    return beside(&Wave::count).toInt() > 0 || beside(&Wave::weight).isDouble();
                },
                "Single beats count from the stage's start.")
            .says("When the series, or the drawing by weight, begins."),
        list("at", &Wave::at, itemOf(KeySpec::Type::Number))
            .range(0, 1e5)
            .in("beats")
            .rule()
            .says("Single beats of the stage at which one appears."),
        list("arrivesAt", &Wave::arrivesAt, itemOf(KeySpec::Type::Number))
            .range(0, 1e5)
            .in("beats")
            .inFormat(2)
            .rule()
            .says("Single beats of the stage at which one arrives. It may appear in the stage before."),
        number("weight", &Wave::weight)
            .range(0, 1e6)
            .slider(0, 10)
            .rule()
            .says("Its chance whenever the stage draws an enemy."),
        text("word", &Wave::word).atMost(limits::shownLetters).rule().says("A fixed first word."),
        number("angle", &Wave::angle)
            .range(-3600, 3600)
            .slider(0, 360)
            .in("°")
            .says("Where around the tunnel it comes: 0 is right and 90 is up. Unless set, anywhere."),
        list("only", &Wave::only, itemOf(KeySpec::Type::Reference, "difficulties"))
            .inFormat(2)
            .rule()
            .named("Only in")
            .says("The difficulties in which they come. With none, they come in all."),
    };
}

} // namespace throughline::specs
