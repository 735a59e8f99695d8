// The field table.
#include "level/built_ins.h"
#include "level/field_builder.h"
#include "level/level_limits.h"
#include "level/material_bank.h"

namespace throughline::fields {
namespace {

constexpr double longestSong = 3600;
constexpr double fastest = 1000;

auto materialFor(const char* key, auto member)
{
    return reference(key, member, "materials");
}

auto rotationOf(auto member)
{
    return tuple("rotation", member, {"X", "Y", "Z"}).slider(-180, 180).in("°").byDefault(QJsonArray{0, 0, 0});
}

auto scaleOf(auto member)
{
    return tuple("scale", member, {"X", "Y", "Z"}).uniform().slider(0, 4).byDefault(QJsonArray{1, 1, 1});
}

auto shapeOf(auto member, const char* fallback)
{
    return asset("shape", member, Asset::Shape)
        .builtIn(builtInShapes())
        .byDefault(fallback)
        .says("A built-in shape, or an OBJ file.");
}

auto speedOf(auto member)
{
    return number("speed", member).range(0.1, fastest).slider(2, 40).in("units/s").rule();
}

/// The members of a thing that can have warnings. What it says of them is read from the document, not the Level.
template <class Owner>
Members<Owner> withMarks(Members<Owner> members)
{
    members.push_back({{.key = "intended",
                        .type = Field::Type::List,
                        .label = tr("Intended"),
                        .help = tr("Warnings about this that are not to be shown, as the problem list names them."),
                        .children = {itemOf(Field::Type::Text)},
                        .store = [](void*, const QJsonValue&, const Field&, FormulaCache&) {}}});
    return members;
}

Members<Music> musicFields()
{
    const Members<GridPoint> point{
        number("at", &GridPoint::at)
            .range(-60, longestSong)
            .slider(0, 240)
            .in("s")
            .byDefault(0)
            .rule()
            .says("Where in the song this tempo starts. It is the first beat of a bar."),
        number("bpm", &GridPoint::bpm)
            .range(10, 1000)
            .slider(60, 200)
            .in("BPM")
            .byDefault(120)
            .rule()
            .named("Tempo")
            .says("Beats a minute."),
        whole("beatsPerBar", &GridPoint::beatsPerBar)
            .range(1, 32)
            .slider(2, 8)
            .byDefault(4)
            .rule()
            .says("4 for most songs, 3 for a waltz."),
    };
    return {
        asset("file", &Music::file, Asset::Music).named("Song").says("WAV, FLAC, Ogg Vorbis, Opus, MP3 or M4A."),
        text("credit", &Music::credit).says("Who made the song."),
        boolean("microphone", &Music::microphone)
            .named("For the microphone")
            .says("The look answers the player's microphone, if they agree. If they don't, the song plays."),
        list("grid", &Music::grid, objectOf(point))
            .atMost(10000)
            .rule()
            .named("Beat grid")
            .says("The song's tempo, with a further point wherever it changes. Stages and enemies keep time by it."),
        number("start", &Music::start)
            .range(0, longestSong)
            .slider(0, 120)
            .in("s")
            .byDefault(0)
            .rule()
            .says("How far into the song the level starts."),
        expression("volume", &Music::volume).range(0, 2).byDefault(1).says("1 is as recorded."),
        number("fadeOut", &Music::fadeOut)
            .range(0, 60)
            .slider(0, 10)
            .in("s")
            .byDefault(2)
            .says("How long the song takes to fade once the level is over."),
        boolean("loop", &Music::loop).says("Repeat the song without a gap. Unless set, only endless levels do."),
        number("loopFrom", &Music::loopFrom)
            .range(0, longestSong)
            .slider(0, 240)
            .in("s")
            .says("Where a repeat starts. Unless set, where the level starts."),
        number("loopTo", &Music::loopTo)
            .range(0, longestSong)
            .slider(0, 240)
            .in("s")
            .says("Where the song turns back. Unless set, at its end."),
    };
}

Of<Sounds> soundFor(const char* key, Sound Sounds::* member, const char* fallback, const char* help)
{
    const Members<Sound> members{
        asset("sound", &Sound::sound, Asset::Sound)
            .builtIn(builtInSounds())
            .byDefault(fallback)
            .says("A built-in effect, or a file of up to 30 seconds."),
        expression("volume", &Sound::volume).range(0, 2).byDefault(1).says("1 is as recorded."),
        expression("pitch", &Sound::pitch).range(0.125, 8).slider(0.5, 2).byDefault(1).says("2 is an octave up."),
    };
    return object(key, member, members).orBare("sound").says(help);
}

Members<Sounds> soundFields()
{
    return {
        soundFor("hit", &Sounds::hit, "tick", "A right key, or a pickup."),
        soundFor("miss", &Sounds::miss, "buzz", "A wrong key.").only(Mode::Tunnel),
        soundFor("kill", &Sounds::kill, "burst", "An enemy is typed to its end.").only(Mode::Tunnel),
        soundFor("damage", &Sounds::damage, "thud", "An enemy arrives, or the Tri crashes."),
        soundFor("stage", &Sounds::stage, "sweep", "A new stage begins."),
        soundFor("win", &Sounds::win, "fanfare", "The level is won."),
        soundFor("loss", &Sounds::loss, "fall", "The level is lost."),
    };
}

Members<OwnSignal> signalFields()
{
    const Members<SignalKey> key{
        number("beat", &SignalKey::beat)
            .range(-1e6, 1e6)
            .slider(0, 256)
            .in("beats")
            .byDefault(0)
            .says("Where the key stands, as {song-beat} counts."),
        number("value", &SignalKey::value).slider(0, 1).byDefault(0).says("The signal's value there."),
        choice("ease", &SignalKey::ease, {"step", "linear", "smooth"})
            .byDefault("linear")
            .says("How the value moves from this key to the next."),
    };
    return {
        expression("value", &OwnSignal::value)
            .slider(0, 1)
            .says("An expression. It is added to the keys, if there are any."),
        list("keys", &OwnSignal::keys, objectOf(key)).says("Values at beats of the song."),
        number("attack", &OwnSignal::attack)
            .range(0, 4)
            .in("s")
            .byDefault(0)
            .says("Averages over this long, to soften a rise."),
        number("release", &OwnSignal::release).range(0, 4).in("s").byDefault(0).says("Each peak fades over this long."),
    };
}

Members<Look> lookFields()
{
    return {
        colour("background", &Look::background)
            .byDefault(QJsonArray{0, 0, 0, 1})
            .says("The colour of the distance, and of the fog."),
        expression("fog", &Look::fog)
            .range(0, 1)
            .slider(0, 0.1)
            .byDefault(0.02)
            .says("How quickly things fade with distance."),
        expression("bloom", &Look::bloom).range(0, 4).slider(0, 2).byDefault(0.4).says("How much bright things glow."),
        expression("vignette", &Look::vignette).range(0, 1).byDefault(0).says("How dark the corners are."),
        expression("fringing", &Look::fringing).range(0, 1).byDefault(0).says("How far colours part toward the edges."),
        expression("fov", &Look::fov)
            .range(10, 150)
            .slider(40, 120)
            .in("°")
            .byDefault(70)
            .named("Field of view")
            .says("The angle from the top of the picture to the bottom. In a field, how deep the blocks look."),
        expression("roll", &Look::roll).slider(-45, 45).in("°").byDefault(0).says("Tilts the camera."),
        expression("shake", &Look::shake).range(0, 4).slider(0, 1).byDefault(0).says("Shakes the camera."),
    };
}

Members<Material> materialFields()
{
    QStringList names;
    for (const BaseMaterial& base : materialBank())
        names << base.name;
    const auto ofBase = [](const QJsonValue& material) {
        return &baseMaterial(material[u"materialName"].toString()).properties;
    };
    return {
        choice("materialName", &Material::base, names)
            .byDefault("Unlit")
            .named("Base")
            .says("The shader that draws it."),
        make("properties", &Material::properties, {}).varying(ofBase).says("The base material's settings."),
    };
}

Members<Prop> propFields()
{
    return {
        shapeOf(&Prop::shape, "cube"),
        materialFor("material", &Prop::material).says("What it is drawn with."),
        number("every", &Prop::every)
            .range(0, 1e5)
            .slider(0, 60)
            .in("units")
            .byDefault(20)
            .says("The distance between repeats. With 0, one set travels with the player."),
        whole("count", &Prop::count)
            .range(0, 1e9)
            .slider(1, 64)
            .byDefault(1)
            .says("Copies in each repeat; {obj-i} tells them apart."),
        boolean("everywhere", &Prop::everywhere).says("Show it in all stages, and not only in those that list it."),
        tuple("position", &Prop::position, {"X", "Y", "Z"})
            .slider(-8, 8)
            .in("units")
            .byDefault(QJsonArray{0, 0, 0})
            .says("In a tunnel: right, up and ahead of its centre line. In a field: ahead, up from its middle, and "
                  "behind it."),
        rotationOf(&Prop::rotation).says("Turns each copy about X, then Y, then Z."),
        scaleOf(&Prop::scale).says("Each copy's size. Built-in shapes are one unit across."),
        colour("tint", &Prop::tint)
            .byDefault(QJsonArray{1, 1, 1, 1})
            .says("Multiplies the material's tint, for each copy."),
    };
}

Members<WordList> wordFields()
{
    return {
        list("list", &WordList::list, itemOf(Field::Type::Text))
            .atMost(1000000)
            .rule()
            .named("Words")
            .says("Words or phrases."),
        asset("file", &WordList::file, Asset::Words).rule().says("A text file with one word or phrase a line."),
        choice("builtIn", &WordList::builtIn, builtInWordLists())
            .rule()
            .named("Built-in list")
            .says("Adds one of the built-in lists."),
        boolean("ordered", &WordList::ordered).rule().says("Use the words in order, from the first in each stage."),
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

Members<Enemy> enemyFields()
{
    const Members<Sounds> all = soundFields();
    const Members<Sounds> sounds{all[0], all[2], all[3]};
    return {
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
            .says("Words to type to kill it."),
        number("approach", &Enemy::approach)
            .range(0.1, 600)
            .slider(1, 20)
            .in("s")
            .byDefault(6)
            .rule()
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
            .says("It gives up one more word this often. With 0, each follows the last at once."),
        rotationOf(&Enemy::rotation)
            .byDefault(QJsonArray{"40 * {game-time}", "70 * {game-time} + 360 * {obj-rand}", 0})
            .says("Turns it about X, then Y, then Z."),
        scaleOf(&Enemy::scale).says("Multiplies its size."),
        overriding("sounds", &Enemy::sounds, sounds).says("Sounds of its own."),
    };
}

Members<Player> playerFields()
{
    return {
        whole("health", &Player::health)
            .range(1, 1e6)
            .slider(1, 10)
            .byDefault(5)
            .rule()
            .says("The damage that loses the level."),
        boolean("caseSensitive", &Player::caseSensitive)
            .only(Mode::Tunnel)
            .rule()
            .says("Capitals must be typed as capitals."),
        number("size", &Player::size)
            .range(0.2, 8)
            .slider(0.4, 3)
            .in("cells")
            .byDefault(1.2)
            .only(Mode::Blocks)
            .rule()
            .says("The Tri's height and length at rest."),
        number("agility", &Player::agility)
            .range(0.5, 100)
            .slider(4, 30)
            .in("rows/s")
            .byDefault(14)
            .only(Mode::Blocks)
            .rule()
            .says("How fast the Tri can climb and dive."),
        number("pulledSpeed", &Player::pulledSpeed)
            .range(1, 4)
            .in("×")
            .byDefault(1.6)
            .only(Mode::Blocks)
            .rule()
            .says("Its speed when pulled thin, against its speed at rest."),
        number("squishedSpeed", &Player::squishedSpeed)
            .range(0.1, 1)
            .in("×")
            .byDefault(0.6)
            .only(Mode::Blocks)
            .rule()
            .says("Its speed when squished tall, against its speed at rest."),
        number("safety", &Player::safety)
            .range(0.1, 10)
            .slider(0.1, 4)
            .in("s")
            .byDefault(1.5)
            .only(Mode::Blocks)
            .rule()
            .says("How long nothing hurts after a crash."),
        materialFor("material", &Player::material).only(Mode::Blocks).says("What the Tri is drawn with."),
    };
}

Members<Tunnel> tunnelFields()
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

Members<BlockField> blockFieldFields()
{
    return {
        whole("rows", &BlockField::rows)
            .range(3, limits::rows)
            .slider(8, 64)
            .byDefault(24)
            .rule()
            .says("The field's height in blocks. The top and bottom rows are always wall."),
        whole("columns", &BlockField::columns)
            .range(1, 4096)
            .slider(16, 128)
            .byDefault(48)
            .rule()
            .says("How many columns exist at once."),
        number("blockSize", &BlockField::blockSize)
            .range(0.01, 1000)
            .slider(0.2, 3)
            .in("units")
            .byDefault(1)
            .rule()
            .says("A block's side."),
        number("spacing", &BlockField::spacing)
            .range(0, 1000)
            .slider(0, 1)
            .in("units")
            .byDefault(0.1)
            .rule()
            .says("The gap between blocks. A cell is a block and a gap."),
        whole("minOverlap", &BlockField::minOverlap)
            .range(1, limits::rows)
            .slider(2, 8)
            .in("rows")
            .byDefault(3)
            .rule()
            .says("Neighbouring columns always share this many touching open rows."),
        whole("islandClearance", &BlockField::islandClearance)
            .range(0, limits::rows)
            .slider(0, 8)
            .in("rows")
            .byDefault(3)
            .rule()
            .says("Open blocks between an island and either wall."),
        speedOf(&BlockField::speed).byDefault(11).says("The Tri's speed at rest, for stages that set none."),
        materialFor("material", &BlockField::material).named("Walls").says("What the walls are drawn with."),
        materialFor("islandMaterial", &BlockField::islandMaterial).named("Islands").says("Unless set, as the walls."),
        materialFor("pickupMaterial", &BlockField::pickupMaterial)
            .named("Pickups")
            .says("What pickups are drawn with."),
        materialFor("backgroundMaterial", &BlockField::backgroundMaterial)
            .named("Background")
            .says("What the backdrop is drawn with."),
        rotationOf(&BlockField::rotation).named("Block rotation").says("Turns each block, for the eye only."),
        scaleOf(&BlockField::scale).named("Block scale").says("Sizes each block, for the eye only."),
    };
}

Members<Wave> waveFields()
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
            .says("How many come in a series."),
        number("every", &Wave::every)
            .range(0, 1e5)
            .slider(0, 16)
            .in("beats")
            .byDefault(4)
            .rule()
            .says("The gap within the series."),
        number("start", &Wave::start)
            .range(0, 1e5)
            .slider(0, 32)
            .in("beats")
            .byDefault(0)
            .rule()
            .says("When the series, or the drawing by weight, begins."),
        list("at", &Wave::at, itemOf(Field::Type::Number))
            .range(0, 1e5)
            .in("beats")
            .rule()
            .says("Single beats of the stage at which one appears."),
        number("weight", &Wave::weight)
            .range(0, 1e6)
            .slider(0, 10)
            .rule()
            .says("Its chance whenever the stage draws an enemy."),
        text("word", &Wave::word).rule().says("A fixed first word."),
        number("angle", &Wave::angle)
            .range(-3600, 3600)
            .slider(0, 360)
            .in("°")
            .says("Where around the tunnel it comes: 0 is right and 90 is up. Unless set, anywhere."),
    };
}

Members<Cue> cueFields()
{
    return {
        number("at", &Cue::at)
            .range(0, 1e6)
            .slider(0, 64)
            .byDefault(0)
            .says("The stage's beat, or in a field its column."),
        text("text", &Cue::text).says("A line to show."),
        asset("sound", &Cue::sound, Asset::Sound).builtIn(builtInSounds()).says("A sound to play."),
        reference("pulse", &Cue::pulse, "signals").says("A my- signal to send to 1 for a moment."),
        reference("prop", &Cue::prop, "props").says("A prop to place once, where the player will then be."),
    };
}

Members<Stage> stageFields()
{
    const auto weight = [](const char* key, double Turns::* member, const char* help) {
        return number(key, member).range(0, 1e6).slider(0, 5).byDefault(0).says(help);
    };
    const Members<Turns> turns{
        weight("straight", &Turns::straight, "The weight of a straight stretch."),
        weight("left", &Turns::left, "The weight of a bend to the left."),
        weight("right", &Turns::right, "The weight of a bend to the right."),
        weight("up", &Turns::up, "The weight of a climb."),
        weight("down", &Turns::down, "The weight of a dive."),
    };
    const Members<StageMaterials> materials{
        materialFor("walls", &StageMaterials::walls).says("For the walls."),
        materialFor("enemies", &StageMaterials::enemies).only(Mode::Tunnel).says("For all enemies."),
        materialFor("islands", &StageMaterials::islands).only(Mode::Blocks).says("For the islands."),
        materialFor("pickups", &StageMaterials::pickups).only(Mode::Blocks).says("For the pickups."),
        materialFor("tri", &StageMaterials::tri).only(Mode::Blocks).says("For the Tri."),
        materialFor("background", &StageMaterials::background).only(Mode::Blocks).says("For the backdrop."),
    };
    const auto cave = [](const char* key, Setting<double> Stage::* member) {
        return share(key, member).only(Mode::Blocks).rule();
    };
    return {
        text("name", &Stage::name).rule().says("What you call it."),
        text("variation", &Stage::variation)
            .rule()
            .says("Any text: change it to roll this stage alone again. Unless set, the name."),
        text("banner", &Stage::banner)
            .says("What the player reads as it begins. Unless set, the name; it may be empty."),
        number("bars", &Stage::bars)
            .range(0.01, 10000)
            .slider(1, 32)
            .in("bars")
            .byDefault(8)
            .only(Mode::Tunnel)
            .rule()
            .says("How long it lasts along the beat grid."),
        number("seconds", &Stage::seconds)
            .range(0.01, 36000)
            .slider(1, 120)
            .in("s")
            .only(Mode::Tunnel)
            .rule()
            .says("How long it lasts, if not in bars."),
        whole("length", &Stage::length)
            .range(1, 1e7)
            .slider(20, 400)
            .in("columns")
            .byDefault(120)
            .only(Mode::Blocks)
            .rule()
            .says("How long it lasts."),
        speedOf(&Stage::speed).says("Unless set, the level's."),
        number("radius", &Stage::radius)
            .range(0.1, 1000)
            .slider(2, 12)
            .in("units")
            .only(Mode::Tunnel)
            .says("Unless set, the tunnel's."),
        number("transition", &Stage::transition)
            .range(0, 600)
            .slider(0, 8)
            .in("s")
            .byDefault(1)
            .rule()
            .says("How long its speed and look take to ease in. 0 cuts."),
        object("turns", &Stage::turns, turns)
            .byDefault(QJsonObject{{"straight", 3}, {"left", 1}, {"right", 1}})
            .only(Mode::Tunnel)
            .says("Weights for what the next stretch of tunnel does."),
        whole("width", &Stage::width)
            .range(1, limits::rows)
            .slider(2, 24)
            .in("rows")
            .byDefault(10)
            .only(Mode::Blocks)
            .rule()
            .says("Open blocks in a column, before roughness and islands."),
        cave("steepness", &Stage::steepness)
            .byDefault(0.5)
            .says("How fast the width moves to this stage's. 0 takes the whole stage."),
        cave("roughness", &Stage::roughness).byDefault(0.2).says("How jagged the walls are."),
        cave("wander", &Stage::wander).byDefault(0.3).says("How much the path climbs and dives."),
        cave("islands", &Stage::islands).byDefault(0).says("How much is put back between the walls."),
        cave("centre", &Stage::centre).says("Where the path is by the stage's end: 0 at the floor, 1 at the ceiling."),
        cave("pickups", &Stage::pickups).byDefault(0.3).says("How many pickups lie along the path."),
        cave("difficulty", &Stage::difficulty)
            .says("A rating to aim for, by choosing whichever of width, steepness, roughness, wander and islands are "
                  "not set."),
        overriding("look", &Stage::look, lookFields()).says("What differs from the level's look."),
        overriding("materials", &Stage::materials, materials).says("Materials in place of the level's."),
        overriding("sounds", &Stage::sounds, soundFields()).says("What differs from the level's sounds."),
        list("props", &Stage::props, itemOf(Field::Type::Reference, "props")).says("The props along this stage."),
        number("spawnEvery", &Stage::spawnEvery)
            .range(0.05, 1e5)
            .slider(0.5, 16)
            .in("beats")
            .byDefault(4)
            .only(Mode::Tunnel)
            .rule()
            .says("How often an enemy is drawn from those that have a weight."),
        list("enemies", &Stage::enemies, objectOf(waveFields())).only(Mode::Tunnel).rule().says("Who comes, and when."),
        list("cues", &Stage::cues, objectOf(cueFields())).says("Things that happen once, and touch no rule."),
    };
}

Members<Endless> endlessFields()
{
    const auto shares = [](const char* key, Range Endless::* member, double from, double to) {
        return span(key, member).range(0, 1).byDefault(QJsonArray{from, to}).rule();
    };
    return {
        span("length", &Endless::length, Field::Type::Whole)
            .range(1, 1e7)
            .slider(20, 400)
            .in("columns")
            .byDefault(QJsonArray{80, 160})
            .rule()
            .says("The range of stage lengths."),
        span("width", &Endless::width, Field::Type::Whole)
            .range(1, limits::rows)
            .slider(2, 24)
            .in("rows")
            .byDefault(QJsonArray{6, 14})
            .rule()
            .says("The range of widths. Narrow ones come later."),
        shares("steepness", &Endless::steepness, 0.2, 0.8).says("The range of steepness."),
        shares("roughness", &Endless::roughness, 0, 0.5).says("The range of roughness."),
        shares("wander", &Endless::wander, 0.2, 0.8).says("The range of wander."),
        shares("islands", &Endless::islands, 0, 0.5).says("The range of islands."),
        shares("pickups", &Endless::pickups, 0.2, 0.5).says("The range of pickups."),
        span("speed", &Endless::speed)
            .range(0.1, fastest)
            .slider(2, 40)
            .in("units/s")
            .rule()
            .says("The range of speeds. Unless set, the field's."),
        whole("rampStages", &Endless::rampStages)
            .range(0, 1e5)
            .slider(1, 40)
            .in("stages")
            .byDefault(12)
            .rule()
            .says("How long it takes to reach the hard end of the ranges."),
        whole("breatherEvery", &Endless::breatherEvery)
            .range(0, 1000)
            .slider(0, 10)
            .in("stages")
            .byDefault(4)
            .rule()
            .says("Every so many, one is easy. 0 for never."),
    };
}

Members<Level> levelFields()
{
    return {
        text("$schema", &Level::schema).says("Where a text editor finds the JSON Schema."),
        whole("format", &Level::format)
            .range(1, limits::formatVersion)
            .needed()
            .says("The version of the file format."),
        choice("mode", &Level::mode, {"tunnel", "blocks"})
            .needed()
            .rule()
            .named("Game")
            .says("The typing game or the runner."),
        text("id", &Level::id)
            .says("Tells this level's runs from those of others. The editor writes it, and it changes no rule."),
        text("name", &Level::name).says("The title that players see."),
        text("author", &Level::author).says("Who made the level."),
        text("description", &Level::description).says("A sentence or two for players."),
        whole("seed", &Level::seed)
            .range(0, 0x1p63)
            .slider(0, 100)
            .byDefault(0)
            .rule()
            .says("The same seed always gives the same world."),
        boolean("shuffle", &Level::shuffle).says("Each play draws a fresh seed. Unless set, only endless levels do."),
        object("music", &Level::music, musicFields()).says("The song and its beat grid."),
        object("sounds", &Level::sounds, soundFields()).says("What the player hears when things happen."),
        map("signals", &Level::ownSignals, objectOf(withMarks(signalFields()), "value"))
            .says("Signals of the level's own, read as {my-NAME}."),
        object("look", &Level::look, lookFields()).says("The camera, and effects over the whole picture."),
        map("materials", &Level::materials, objectOf(withMarks(materialFields()))).says("What things are drawn with."),
        map("props", &Level::props, objectOf(withMarks(propFields()))).says("Scenery that repeats along the way."),
        map("words", &Level::words, objectOf(withMarks(wordFields()), "list"))
            .only(Mode::Tunnel)
            .rule()
            .says("Word lists."),
        map("enemies", &Level::enemies, objectOf(withMarks(enemyFields())))
            .only(Mode::Tunnel)
            .rule()
            .says("Enemy types."),
        object("player", &Level::player, playerFields()).says("The player."),
        object("tunnel", &Level::tunnel, tunnelFields()).only(Mode::Tunnel).says("The tunnel's shape and walls."),
        object("field", &Level::field, blockFieldFields()).only(Mode::Blocks).says("The grid of blocks."),
        list("stages", &Level::stages, objectOf(withMarks(stageFields())))
            .atMost(limits::stages)
            .rule()
            .says("The parts of the level, in order. With none, there is one of defaults."),
        object("endless", &Level::endless, endlessFields())
            .only(Mode::Blocks)
            .rule()
            .says("If present, stages drawn from these ranges follow the last one for ever."),
    };
}

} // namespace
} // namespace throughline::fields

const throughline::Field& throughline::levelField()
{
    static const Field table = fields::objectOf(fields::withMarks(fields::levelFields()));
    return table;
}
