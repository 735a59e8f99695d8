#include "forms/form_plan.h"

#include "authoring/linking.h"
#include "forms/item_summary.h"
#include "level/editing.h"
#include "level/material_bank.h"

#include <QJsonArray>

namespace throughline {
namespace {

using Kind = FormLine::Kind;

constexpr int mostItemsInForm = 12;

bool isTimingOfWave(const QString& key)
{
    using enum edits::WaveKind;
    return (edits::keysOfWaveKind(Series) + edits::keysOfWaveKind(SingleBeats) + edits::keysOfWaveKind(Drawn))
        .contains(key);
}

class FormPlanner {
public:
    FormPlanner(const Workbench& bench, const Unfolded& unfolded)
        : m_selection(bench.selection),
          m_document(bench.document.json()),
          m_level(bench.document.level()),
          m_unfolded(unfolded)
    {
    }

    std::vector<FormLine> lines()
    {
        if (m_selection.isEntity()) {
            addEntity(m_selection.entity());
            return m_lines;
        }
        using enum Item::Kind;
        for (const Item::Kind kind : {Stage, Enemy, Cue, PathPoint, Piece, Gate, Pickup, Key}) {
            if (const std::optional<JsonPath> first = m_selection.firstPlaceOf(kind))
                addItems({*first, kind});
        }
        return m_lines;
    }

private:
    void addEntity(const JsonPath& entity)
    {
        const KeySpec* spec = specAt(m_document, entity, *m_level.spec);
        const bool isEndless = entity == JsonPath{&Level::endless};
        if (isEndless)
            m_lines.push_back({Kind::Editor, {entity}, spec, tr("Go on for ever")});
        if (spec->type == KeySpec::Type::Object && (!isEndless || m_document.contains(keyOf(&Level::endless))))
            addMembers({entity}, *spec, 0);
        if (spec->is(&Level::difficulties))
            addList({entity}, *spec, spec->label, 0);
    }

    void addItems(const FormKey& key)
    {
        const KeySpec* spec = specAt(m_document, key.path, *m_level.spec);
        const Items& items = m_selection.items();
        m_lines.push_back({Kind::Heading, key, spec, countOfItems(*key.kind, m_selection.count(*key.kind))});
        const auto isLinked = [&](const Item& item) {
            return item.kind == Item::Kind::Stage && firstLinkedStage(m_level, item.stage);
        };
        if (key.kind == Item::Kind::Stage && m_selection.count(Item::Kind::Stage) > 1)
            m_lines.push_back({std::ranges::all_of(items, isLinked) ? Kind::Unlink : Kind::Link, key, spec});
        addMembers(key, *spec, 0);
        if (key.kind != Item::Kind::Enemy)
            return;
        m_lines.push_back({Kind::EnemyTiming, key, spec, tr("On its beat it")});
        m_lines.push_back({Kind::TypeWords, key, spec});
        if (std::ranges::any_of(items, &Item::isDrawn))
            m_lines.push_back({Kind::MakeEditable, key, spec});
    }

    /// When the items are is for the timeline to say, and names can't be shared.
    static bool isForSelection(const FormKey& owner, const KeySpec& member)
    {
        if (!owner.within().isEmpty())
            return !member.holdsObjects();
        if (owner.kind == Item::Kind::Enemy)
            return !isTimingOfWave(member.key);
        if (owner.kind != Item::Kind::Stage)
            return member.key != atKey() && !member.is(&SignalKey::beat);
        return !member.holdsObjects() && !member.is(&Stage::name) && !member.is(&Stage::repeats);
    }

    bool hasRow(const FormKey& owner, const KeySpec& member) const
    {
        const JsonPath& path = owner.path;
        const bool isOwnEntity = path.isEmpty() && (!member.children.empty() || member.is(&Level::format) ||
                                                    member.is(&Level::id) || member.is(&Level::schema));
        const bool isInHeader = path.size() == 2 && member.is(&Stage::name);
        const bool isGiven = !givenValue(m_document, path / member.key).isUndefined();
        const bool isFixed = member.is(&Level::mode) && isGiven;
        if (isOwnEntity || isInHeader || isFixed || member.key == intendedKey ||
            (owner.kind && !isForSelection(owner, member)))
            return false;
        const bool hasOneDifficulty = m_level.difficulties.size() == 1;
        const bool isOfNormal =
            path.has(0, &Level::difficulties) && valueAt(m_document, path / &Difficulty::name) == normalName;
        if (!isGiven && ((member.is(&Wave::only) && hasOneDifficulty) || isOfNormal))
            return false;
        if (member.member.isOf<Wave>() && isTimingOfWave(member.key) && !isGiven) {
            const std::optional<edits::WaveKind> kind = edits::kindOfWave(valueAt(m_document, path));
            return !kind || edits::keysOfWaveKind(*kind).contains(member.key);
        }
        return isGiven || member.appliesTo(m_level);
    }

    void addMembers(const FormKey& owner, const KeySpec& spec, int indent)
    {
        for (const KeySpec& member : spec.children) {
            if (!hasRow(owner, member))
                continue;
            if (member.variant != nullptr)
                addProperties(owner, member, indent);
            else
                add(owner / member.key, member, member.label, indent);
            if (member.is(&Wave::type) && !owner.kind)
                m_lines.push_back({Kind::WaveTiming, owner, &spec, tr("Timing"), indent});
            if (member.is(&Material::base) || member.is(&Filter::shader) || member.is(&ShaderFile::file))
                addShaderButton(owner, member);
        }
    }

    /// A shader's own inputs are what it was chosen for, so they come before the texture and the tint.
    void addProperties(const FormKey& owner, const KeySpec& member, int indent)
    {
        const QJsonValue holder = valueAt(m_level.document, owner.path);
        const KeySpec& properties = member.within(holder);
        const std::shared_ptr<const BaseMaterial> own = ownBase(m_level, holder[keyOf(&Material::base)].toString());
        const bool areInputsFirst = own && own->code->entry != ShaderCode::Entry::Surface;
        const auto comesFirst = [&](const KeySpec* property) {
            const bool isCommon = property->key == textureProperty || property->key == tintProperty;
            return areInputsFirst ? !isCommon : isCommon;
        };
        std::vector<const KeySpec*> shown;
        for (const KeySpec& property : properties.children) {
            if (hasRow(owner / member.key, property))
                shown.push_back(&property);
        }
        std::ranges::stable_partition(shown, comesFirst);
        for (const KeySpec* property : shown)
            add(owner / member.key / property->key, *property, property->label, indent);
    }

    void addShaderButton(const FormKey& owner, const KeySpec& member)
    {
        const QString name =
            member.is(&ShaderFile::file) ? owner.path.key(1) : valueAt(m_document, owner.path / member.key).toString();
        if (m_level.shaders.contains(name))
            m_lines.push_back({Kind::EditShader, owner, &member, name});
        else if (member.is(&Material::base))
            m_lines.push_back({Kind::CopyBase, owner, &member});
    }

    void add(const FormKey& key, const KeySpec& spec, const QString& label, int indent)
    {
        if (spec.type == KeySpec::Type::Object && spec.children.size() == 1) {
            add(key / spec.item().key, spec.item(), label, indent);
        } else if (spec.type == KeySpec::Type::Object) {
            // Overrides are long and mostly empty.
            const bool folds = key.path.size() > 2 && spec.fallback.isUndefined() && !isWithinShading(key.path);
            const bool isOpen =
                !folds || m_unfolded.value(key.path.text(), !givenValue(m_document, key.path).isUndefined());
            m_lines.push_back({folds ? Kind::Folding : Kind::Heading, key, &spec, label, indent, isOpen});
            if (isOpen)
                addMembers(key, spec, indent + 1);
        } else if (spec.type == KeySpec::Type::Tuple) {
            m_lines.push_back({spec.isColour ? Kind::Editor : Kind::Heading, key, &spec, label, indent});
            for (int part = 0; part < spec.parts.size(); ++part)
                m_lines.push_back({Kind::Editor, key / part, &spec.item(), spec.parts[part], indent + 1});
        } else if (spec.holdsObjects()) {
            const JsonPath list = listInEffect(m_level, key.path);
            addList({list}, spec,
                    list == key.path ? label : tr("%1, from %2").arg(label, entityName(m_document, list.first(2))),
                    indent);
        } else {
            m_lines.push_back({Kind::Editor, key, &spec, label, indent});
        }
    }

    void addList(const FormKey& list, const KeySpec& spec, const QString& label, int indent)
    {
        m_lines.push_back({Kind::List, list, &spec, label, indent});
        const QJsonArray items = givenValue(m_document, list.path).toArray();
        const auto count = static_cast<int>(items.size());
        for (int index = 0; index < std::min(count, mostItemsInForm); ++index) {
            m_lines.push_back(
                {Kind::Item, list / index, &spec.item(), tr("%1 of %2").arg(index + 1).arg(count), indent + 1});
            addMembers(list / index, spec.item(), indent + 2);
        }
        if (count > mostItemsInForm)
            m_lines.push_back(
                {Kind::Overflow, list / mostItemsInForm, &spec, tr("The rest are in the Table panel."), indent + 1});
        const auto isDrawn = [](const QJsonValue& wave) { return wave[keyOf(&Wave::weight)].toDouble() > 0; };
        if (spec.is(&Stage::enemies) && std::any_of(items.begin(), items.end(), isDrawn))
            m_lines.push_back({Kind::MakeEditable, list, &spec});
    }

    const Selection& m_selection;
    const QJsonObject& m_document;
    const Level& m_level;
    const Unfolded& m_unfolded;
    std::vector<FormLine> m_lines;
};

} // namespace

std::vector<FormLine> planForm(const Workbench& bench, const Unfolded& unfolded)
{
    return FormPlanner(bench, unfolded).lines();
}

JsonPath listInEffect(const Level& level, const JsonPath& list)
{
    const int stage = list.has(0, &Level::stages) && list.size() == 3 ? list.index(1) : -1;
    const StageList* shared = stageListNamed(list.lastKey());
    return shared != nullptr && stage >= 0 && stage < std::ssize(level.stages) ? shared->pathFor(level, stage) : list;
}

} // namespace throughline
