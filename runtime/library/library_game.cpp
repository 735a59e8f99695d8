#include "core/easing.h"
#include "game/blocks/column_text.h"
#include "game/play.h"
#include "level/material_bank.h"
#include "level_data.h"
#include "signals/signal_board.h"

namespace throughline {

static_assert(runtime::Game::ticksPerSecond == ticksPerSecond);

struct runtime::Game::Data {
    Data(std::shared_ptr<const throughline::Level> compiled, std::int64_t seed, Bot bot)
        : level(std::move(compiled)),
          rules(std::make_shared<const Rules>(rulesOf(*level))),
          inputs(bot == Bot::None ? std::make_shared<Inputs>() : nullptr),
          play(inputs ? Play(rules, {seed}, inputs)
                      : Play(rules, {seed},
                             bot == Bot::Crowd ? Skill::Crowd : static_cast<Skill>(static_cast<int>(bot) - 1))),
          grid(level->music.grid.empty() ? std::vector<GridPoint>{{level->music.start}} : level->music.grid)
    {
        board.setLevel(level, *rules);
        formulas.useTable(level->table);
    }

    const RunState& runState() const { return play.game().runState(); }

    /// No song is decoded here, so the beat is the level's grid, and the bands are 0 until they are set.
    Surroundings surroundingsAt(double seconds) const
    {
        const double songTime = level->music.start + seconds;
        return {level->music.grid.empty() ? Hearing() : hearingOf({}, grid, songTime), grid.beatAt(songTime),
                grid.barAt(songTime)};
    }

    void step()
    {
        if (play.game().tick() == 0)
            remember();
        play.step();
        remember();
    }

    void remember()
    {
        if (const double seconds = secondsOf(play.game().tick()); board.memory() > 0)
            board.remember({*level, play.game(), seconds}, surroundingsAt(seconds));
    }

    void act(const Input& input)
    {
        if (inputs) {
            inputs->push_back({play.game().tick(), input});
            play.act();
            isStale = true;
        }
    }

    Evaluator& values()
    {
        if (std::exchange(isStale, false))
            board.set({*level, play.game(), time}, surroundingsAt(time));
        return board.evaluator();
    }

    /// `kind` is the key that the property's short form stands for.
    const Property* propertyOf(const std::string& material, const std::string& name, QStringView kind) const
    {
        const Material* found = findNamed(level->materials, QString::fromStdString(material));
        const KeySpec* spec = found != nullptr
                                  ? baseMaterial(*level, found->base).properties.child(QString::fromStdString(name))
                                  : nullptr;
        return spec != nullptr && spec->bareKey == kind && !spec->item().is(&Property::point)
                   ? findNamed(found->properties, spec->key)
                   : nullptr;
    }

    std::shared_ptr<const throughline::Level> level;
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<Inputs> inputs; ///< null while a bot plays
    Play play;
    BeatGrid grid;
    SignalBoard board;
    FormulaCache formulas;
    Pins pins;
    double time = 0;
    bool isStale = true;
};

namespace runtime {

Game::Game(const Level& level, std::int64_t seed, Bot bot)
    : m_data(std::make_unique<Data>(level.m_data->compiled.level, seed, bot))
{
}

Game::~Game() = default;
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;

void Game::advanceTo(double seconds)
{
    m_data->time = std::max(m_data->time, std::isfinite(seconds) ? seconds : 0);
    while (secondsOf(m_data->play.game().tick() + 1) <= m_data->time + 1e-9)
        m_data->step();
    m_data->isStale = true;
}

void Game::type(char32_t character)
{
    if (m_data->rules->tunnel() != nullptr)
        m_data->act({Input::Kind::Character, static_cast<std::int32_t>(character)});
}

void Game::letGo()
{
    if (m_data->rules->tunnel() != nullptr)
        m_data->act({Input::Kind::LetGo});
}

void Game::aim(double height)
{
    if (const FieldRules* field = m_data->rules->field(); field != nullptr && !std::isnan(height))
        m_data->act(Input::fine(Input::Kind::Aim, std::clamp<double>(height, 0, field->rows)));
}

void Game::stretch(double amount)
{
    if (m_data->rules->field() != nullptr && !std::isnan(amount))
        m_data->act(Input::fine(Input::Kind::Stretch, std::clamp(amount, -1.0, 1.0)));
}

Outcome Game::outcome() const
{
    return static_cast<Outcome>(m_data->runState().outcome);
}

std::int64_t Game::score() const
{
    return m_data->runState().total.score;
}

int Game::health() const
{
    return m_data->runState().health;
}

int Game::stage() const
{
    return m_data->runState().stage;
}

std::uint64_t Game::hash() const
{
    return m_data->runState().hash;
}

std::vector<Enemy> Game::enemies() const
{
    std::vector<Enemy> enemies;
    if (const TunnelGame* tunnel = m_data->play.game().tunnel()) {
        for (const LiveEnemy& enemy : tunnel->enemies()) {
            const Word& word = enemy.current();
            const auto typed = static_cast<int>(word.text.left(word.lengthOfKeys(enemy.typed())).toUcs4().size());
            enemies.push_back({enemy.number, word.text.toStdString(), typed, enemy.closenessAt(m_data->time),
                               &enemy == tunnel->target()});
        }
    }
    return enemies;
}

std::optional<Traits> Game::traits(int number) const
{
    const TunnelGame* tunnel = m_data->play.game().tunnel();
    const LiveEnemy* enemy = tunnel != nullptr ? tunnel->numbered(number) : nullptr;
    if (enemy == nullptr)
        return {};
    const auto& has = enemy->traits();
    return Traits{enemy->isOpenAt(m_data->runState().tick),
                  enemy->shield,
                  enemy->phase(),
                  enemy->spawn->enemy->boss,
                  has.splits > 0,
                  has.shields > 0,
                  has.heals > 0,
                  has.slows > 0,
                  has.clears};
}

Timing Game::timing() const
{
    const auto& timing = m_data->runState().timing;
    return {timing.counts[0],
            timing.counts[1],
            timing.counts[2],
            timing.counts[3],
            timing.meanOffsetSeconds(),
            m_data->play.game().grade().value_or(0),
            m_data->runState().isFullCombo()};
}

Tri Game::tri() const
{
    const FieldGame* field = m_data->play.game().field();
    if (field == nullptr)
        return {};
    return {field->tri().x, field->tri().y, field->tri().length(field->rules().tri),
            field->tri().height(field->rules().tri)};
}

std::string Game::column(std::int64_t index) const
{
    const FieldGame* field = m_data->play.game().field();
    return field != nullptr ? columnText(field->cave().column(index), field->rules().rows) : std::string();
}

std::vector<Gate> Game::gates() const
{
    std::vector<Gate> gates;
    const FieldGame* field = m_data->play.game().field();
    if (field == nullptr || !field->clock())
        return gates;
    const double beat = field->clock()->beat();
    for (ColumnIndex index = field->cave().first(); index < field->cave().end(); ++index) {
        if (const Column& column = field->cave().column(index); column.gate != nullptr)
            gates.push_back({index, column.doorway.bottom, column.doorway.top, column.gate->isOpenAt(beat),
                             column.gate->warningAt(beat)});
    }
    return gates;
}

std::vector<Pickup> Game::pickups() const
{
    std::vector<Pickup> pickups;
    const FieldGame* field = m_data->play.game().field();
    if (field == nullptr)
        return pickups;
    for (ColumnIndex index = field->cave().first(); index < field->cave().end(); ++index) {
        for (const auto& [height, placed] : field->cave().column(index).pickups)
            pickups.push_back({static_cast<double>(index) + 0.5, height,
                               placed ? static_cast<Pickup::Gives>(*placed) : Pickup::Gives::Points});
    }
    return pickups;
}

bool Game::isShielded() const
{
    const FieldGame* field = m_data->play.game().field();
    return field != nullptr && field->isShielded();
}

bool Game::setSignal(const std::string& name, double value)
{
    const QString key = signalKey(QString::fromStdString(name));
    if (m_data->level->table.slotOf(key) < 0)
        return false;
    m_data->pins[key] = value;
    m_data->board.setPins(m_data->pins);
    m_data->isStale = true;
    return true;
}

std::optional<double> Game::evaluate(const std::string& expression)
{
    constexpr size_t mostCompiled = 8000;
    const auto& formula = m_data->formulas.parse(QString::fromStdString(expression));
    m_data->values().trim(mostCompiled);
    return formula ? std::optional(m_data->values().value(*formula)) : std::nullopt;
}

std::optional<std::array<double, 4>> Game::colour(const std::string& material, const std::string& property)
{
    const Property* found = m_data->propertyOf(material, property, keyOf(&Property::color));
    if (found == nullptr)
        return {};
    std::array<double, 4> parts{};
    std::ranges::transform(found->color, parts.begin(),
                           [this](const Formula& part) { return clamp01(m_data->values().value(part)); });
    return parts;
}

std::optional<double> Game::number(const std::string& material, const std::string& property)
{
    const Property* found = m_data->propertyOf(material, property, keyOf(&Property::value));
    return found != nullptr ? std::optional(m_data->values().value(found->value)) : std::nullopt;
}

} // namespace runtime
} // namespace throughline
